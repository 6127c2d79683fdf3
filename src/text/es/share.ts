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
  const against = par ? ` (${par.proved ? 'óptimo' : 'mejor conocido'}: ${number(par.moves)})` : '';
  return `Gané en ${plural(moves, { one: '# jugada', other: '# jugadas' })}${against} y ${clock(ms)}.`;
}

export const shareText: typeof english = {
  id: 'share',
  button: { shared: 'Compartir', copied: 'Copiado', failed: 'Error al copiar' },
  invitation: (deal) => `${title(deal)}. ¿Puedes ganarlo?`,
  result: (deal, stars, win) =>
    `${title(deal)} ${'★'.repeat(stars).padEnd(3, '☆')} ${win ? figures(win) : 'Gané.'} ¿Puedes superarlo?`,
};
