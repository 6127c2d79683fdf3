import { goalValue, type Goal } from '../../engine/goals';
import type { Move } from '../../engine/moves';
import { isWon } from '../../engine/outcome';
import type { Position } from '../../engine/position';
import { lineTo, visitAll } from './visit';

export interface Gain {
  readonly value: number;
  readonly moves: readonly Move[];
  readonly cleared: boolean;
}

/**
 * Shortest first: a shortest line to each value, with the board standing and with it cleared. It stops at
 * the first that `isEnough`, or after `limit` positions, and then is not `complete`.
 */
export function everyGain(
  start: Position,
  goal: Goal,
  limit: number,
  isEnough: (gain: Gain) => boolean = () => false,
): { gains: Gain[]; complete: boolean } {
  const gains: Gain[] = [];
  let visited = 0;
  for (const visit of visitAll(start, 'nearest')) {
    const [value, cleared] = [goalValue(goal, start, visit.position), isWon(visit.position)];
    if (!gains.some((gain) => gain.value === value && gain.cleared === cleared))
      gains.push({ value, moves: lineTo(visit), cleared });
    if (isEnough(gains.at(-1)!) || ++visited > limit) return { gains, complete: false };
  }
  return { gains, complete: true };
}
