import type { shareText as english } from '../en/share';
import type { SharedDeal, SharedWin } from '../en/share';
import { clock } from '../intl';
import { moves, number } from './format';
import { gameName, gameText, sourceName } from './games';

const title = ({ game, source, level }: SharedDeal): string =>
  [
    gameName(game),
    ...(source.kind === 'deal' || source.kind === 'daily' ? [sourceName(source)] : []),
    ...(level ? [gameText.levels[level]] : []),
  ].join(' · ');

function figures({ moves: count, ms, par }: SharedWin): string {
  const against = par ? ` (${par.proved ? 'par' : 'meilleur connu'}\u00a0: ${number(par.moves)})` : '';
  return `Gagné en ${moves(count)}${against} et ${clock(ms)}.`;
}

export const shareText: typeof english = {
  id: 'share',
  button: { shared: 'Partager', copied: 'Copié', failed: 'Copie impossible' },
  invitation: (deal) => `${title(deal)}. Saurez-vous gagner\u00a0?`,
  result: (deal, stars, win) =>
    `${title(deal)} ${'★'.repeat(stars).padEnd(3, '☆')} ${win ? figures(win) : 'Gagné.'} Qui dit mieux\u00a0?`,
};
