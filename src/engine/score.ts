import { isWon } from './outcome';
import { leavesAlone, type Position } from './position';

export const POINTS = { pair: 10, king: 15, win: 50 } as const;

export function scoreOf(position: Position): number {
  const kings = position.removed.filter((card) => leavesAlone(position.rules, card)).length;
  const pairs = (position.removed.length - kings) / 2;
  return pairs * POINTS.pair + kings * POINTS.king + (isWon(position) ? POINTS.win : 0);
}
