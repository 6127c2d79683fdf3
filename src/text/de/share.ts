import type { shareText as english } from '../en/share';
import type { SharedDeal, SharedWin } from '../en/share';
import { clock } from '../intl';
import { movesDative, number } from './format';
import { gameName, gameText, sourceName } from './games';

const title = ({ game, source, level }: SharedDeal): string =>
  [
    gameName(game),
    ...(source.kind === 'deal' || source.kind === 'daily' ? [sourceName(source)] : []),
    ...(level ? [gameText.levels[level]] : []),
  ].join(' · ');

function figures({ moves, ms, par }: SharedWin): string {
  const against = par ? ` (${par.proved ? 'Par' : 'Bestmarke'} ${number(par.moves)})` : '';
  return `Gewonnen in ${movesDative(moves)}${against}, Zeit ${clock(ms)}.`;
}

export const shareText: typeof english = {
  id: 'share',
  button: { shared: 'Teilen', copied: 'Kopiert', failed: 'Nicht kopiert' },
  invitation: (deal) => `${title(deal)}. Schaffst du es?`,
  result: (deal, stars, win) =>
    `${title(deal)} ${'★'.repeat(stars).padEnd(3, '☆')} ${win ? figures(win) : 'Gewonnen.'} Kannst du das toppen?`,
};
