/** A line to go with a link. It names no card and no move. */
import type { Level } from '../../coach/levels';
import type { Par } from '../../coach/stars';
import type { Game } from '../../engine/games';
import type { Source } from '../../notation/link';
import { clock } from '../intl';
import { number, plural } from './format';
import { gameName, gameText, sourceName } from './games';

export interface SharedDeal {
  readonly game: Game;
  readonly source: Source;
  readonly level: Level | null;
}

/** Of an old daily only the stars are kept. */
export interface SharedWin {
  readonly moves: number;
  readonly ms: number;
  readonly par: Par | null;
}

const title = ({ game, source, level }: SharedDeal): string =>
  [
    gameName(game),
    ...(source.kind === 'deal' || source.kind === 'daily' ? [sourceName(source)] : []),
    ...(level ? [gameText.levels[level]] : []),
  ].join(' · ');

function figures({ moves, ms, par }: SharedWin): string {
  const against = par ? ` (${par.proved ? 'par' : 'best known'} ${number(par.moves)})` : '';
  return `Won in ${plural(moves, { one: '# move', other: '# moves' })}${against} and ${clock(ms)}.`;
}

export const shareText = {
  id: 'share',
  button: { shared: 'Share', copied: 'Copied', failed: 'Could not copy' },
  invitation: (deal: SharedDeal): string => `${title(deal)}. Can you win it?`,
  result: (deal: SharedDeal, stars: number, win: SharedWin | null): string =>
    `${title(deal)} ${'★'.repeat(stars).padEnd(3, '☆')} ${win ? figures(win) : 'Won.'} Can you do better?`,
};
