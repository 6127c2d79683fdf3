import type { SharedDeal, SharedWin, shareText as english } from '../en/share';
import { clock } from '../intl';
import { number, plural } from './format';
import { gameName, gameText, sourceName } from './games';

const title = ({ game, source, level }: SharedDeal): string =>
  [
    gameName(game),
    ...(source.kind === 'deal' || source.kind === 'daily' ? [sourceName(source)] : []),
    ...(level ? [gameText.levels[level]] : []),
  ].join(' · ');

function figures({ moves, ms, par }: SharedWin): string {
  const against = par ? ` (${par.proved ? 'ideal' : 'melhor conhecido'}: ${number(par.moves)})` : '';
  return `Venci com ${plural(moves, { one: '# jogada', other: '# jogadas' })}${against} em ${clock(ms)}.`;
}

export const shareText: typeof english = {
  id: 'share',
  button: { shared: 'Compartilhar', copied: 'Copiado', failed: 'Erro ao copiar' },
  invitation: (deal) => `${title(deal)}. Você consegue vencer?`,
  result: (deal, stars, win) =>
    `${title(deal)} ${'★'.repeat(stars).padEnd(3, '☆')} ${win ? figures(win) : 'Venci.'} Consegue fazer melhor?`,
};
