/** Finds the move that lost a game, what it cost, and whether the player could have known. */
import { play, type Move } from '../engine/moves';
import type { Position } from '../engine/position';
import { solve, solveShortest, type Verdict } from '../solver/solve';
import { aimOf, type Aim } from './hint';
import { judgeLuck, type Luck } from './luck';
import { costOf, reasonFor, type Reason } from './reasons/reason';

export interface Played {
  readonly start: Position;
  readonly moves: readonly Move[];
}

export type TurningPoint =
  /** The deal could never be won, can still be won, or a limit was reached. */
  | { readonly kind: 'never' | 'alive' | 'unknown' }
  /** `moves[index]`, made in `position`, lost the game. */
  | { readonly kind: 'move'; readonly index: number; readonly position: Position };

export interface LosingMove {
  readonly kind: 'move';
  readonly index: number;
  readonly move: Move;
  readonly reason: Reason;
  /** Wins from the position before the losing move. */
  readonly better: readonly Move[];
  readonly aim: Aim;
  /** Null until it has been worked out, and where it cannot be. */
  readonly luck: Luck | null;
}

export type Finding =
  { readonly kind: 'alive' | 'unknown' } | { readonly kind: 'never'; readonly reason: Reason } | LosingMove;

/** No move leads from a lost position to a winnable one, so the losing move can be found by halving. */
export function turningPoint({ start, moves }: Played): TurningPoint {
  const positions = [start];
  for (const move of moves) positions.push(play(positions.at(-1)!, move));
  const verdictAt = (index: number): Verdict => solve(positions[index]!).verdict;

  const [atStart, atEnd] = [verdictAt(0), verdictAt(moves.length)];
  if (atStart === 'unwinnable') return { kind: 'never' };
  if (atEnd === 'winnable') return { kind: 'alive' };
  if (atStart === 'unknown' || atEnd === 'unknown') return { kind: 'unknown' };
  let [won, lost] = [0, moves.length];
  while (lost - won > 1) {
    const middle = (won + lost) >> 1;
    const verdict = verdictAt(middle);
    if (verdict === 'unknown') return { kind: 'unknown' };
    if (verdict === 'winnable') won = middle;
    else lost = middle;
  }
  return { kind: 'move', index: won, position: positions[won]! };
}

/** All of a review but the luck. */
export function losingMove(played: Played): Finding {
  const point = turningPoint(played);
  if (point.kind === 'never') return { kind: 'never', reason: reasonFor(played.start) };
  if (point.kind !== 'move') return { kind: point.kind };
  const { index, position } = point;
  const move = played.moves[index]!;
  const better = solveShortest(position, 0).moves;
  const reason = costOf(position, move);
  return { kind: 'move', index, move, reason, better, aim: aimOf(position, better), luck: null };
}

function luckAt({ start, moves }: Played, index: number): Luck | null {
  const earlier = moves.slice(0, index);
  return judgeLuck(earlier.reduce(play, start), earlier, moves[index]!);
}

/** Luck takes hundreds of verdicts, so the rest is reported first. */
export function review(played: Played, report: (finding: Finding) => void = () => {}): Finding {
  const finding = losingMove(played);
  if (finding.kind !== 'move') return finding;
  report(finding);
  return { ...finding, luck: luckAt(played, finding.index) };
}

/** The position before the losing move, if the player could have known better. */
export function avoidableLoss(played: Played): Position | null {
  const point = turningPoint(played);
  return point.kind === 'move' && luckAt(played, point.index)?.avoidable ? point.position : null;
}
