/** Finds the move that lost a run, what it cost, what to do instead, and whether the player could have known. */
import { advance, type Run, type RunMove } from '../play/run';
import type { Habit } from '../notation/puzzles';
import { habitOf } from './habits';
import { judgeLuck, unseenCards, type Luck } from './luck';
import { spentIn } from './reasons/lit';
import { costOf, reasonForRun, type Reason } from './reasons/reason';
import { betterMoves, remedyFor, type Remedy } from './remedy';
import { runVerdict } from './solveRun';

export interface Played {
  readonly start: Run;
  readonly moves: readonly RunMove[];
  /** The player could see every card of the piles. */
  readonly pilesOpen?: boolean;
}

export type TurningPoint =
  /** The run could never be won, can still be won, or a limit was reached. */
  | { readonly kind: 'never' | 'alive' | 'unknown' }
  /** `moves[index]`, made in `run`, lost it. */
  | { readonly kind: 'move'; readonly index: number; readonly run: Run };

export interface LosingMove {
  readonly kind: 'move';
  readonly index: number;
  /** As it stood before the move. */
  readonly run: Run;
  readonly move: RunMove;
  readonly reason: Reason;
  readonly remedy: Remedy;
  /** Null until it has been worked out, and where it cannot be. */
  readonly luck: Luck | null;
  /** Only a loss that was avoidable, and of no challenge's goal, has one. */
  readonly habit: Habit | null;
}

export type Finding =
  { readonly kind: 'alive' | 'unknown' } | { readonly kind: 'never'; readonly reason: Reason } | LosingMove;

/** No move leads from a lost position to a winnable one, so the losing move can be found by halving. */
export function turningPoint({ start, moves }: Played): TurningPoint {
  const runs = [start];
  for (const move of moves) runs.push(advance(runs.at(-1)!, move));

  const atEnd = runVerdict(runs.at(-1)!);
  if (atEnd === 'winnable') return { kind: 'alive' };
  const atStart = runVerdict(start);
  if (atStart === 'unwinnable') return { kind: 'never' };
  if (atStart === 'unknown' || atEnd === 'unknown') return { kind: 'unknown' };
  let [won, lost] = [0, moves.length];
  while (lost - won > 1) {
    const middle = (won + lost) >> 1;
    const verdict = runVerdict(runs[middle]!);
    if (verdict === 'unknown') return { kind: 'unknown' };
    if (verdict === 'winnable') won = middle;
    else lost = middle;
  }
  return { kind: 'move', index: won, run: runs[won]! };
}

/** A losing move without its luck, and the moves that would have kept the win. */
function diagnose(played: Played): { finding: Finding; better?: RunMove[] } {
  const point = turningPoint(played);
  if (point.kind === 'never') return { finding: { kind: 'never', reason: reasonForRun(played.start) } };
  if (point.kind !== 'move') return { finding: { kind: point.kind } };
  const move = played.moves[point.index]!;
  const reason = costOf(point.run, move);
  const better = betterMoves(point.run, move, spentIn(reason));
  if (!better[0]) return { finding: { kind: 'unknown' } };
  const remedy = remedyFor(point.run, move, better[0], spentIn(reason));
  return { finding: { ...point, move, reason, remedy, luck: null, habit: null }, better };
}

/** All of a review but the luck and the habit. */
export const losingMove = (played: Played): Finding => diagnose(played).finding;

/** Luck takes hundreds of verdicts, so the rest is reported first. */
export function review(played: Played, report: (finding: Finding) => void = () => {}): Finding {
  const { finding, better = [] } = diagnose(played);
  if (finding.kind !== 'move') return finding;
  report(finding);
  const { run, index, move, reason } = finding;
  const hidden = played.pilesOpen ? [] : unseenCards(run.position, played.moves.slice(0, index));
  const luck = judgeLuck({ run, move, reason, better }, hidden);
  if (!luck) return finding;
  const spent = spentIn(reason);
  const habit = luck.avoidable && !run.goal ? habitOf({ position: run.position, move, better, spent }) : null;
  // The odds are given for the move that is advised.
  return { ...finding, luck, habit, remedy: remedyFor(run, move, luck.otherMove, spent) };
}
