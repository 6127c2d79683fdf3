/** What the page can ask the solver. Everything here survives structured cloning. */
import { play, type Move } from '../engine/moves';
import type { Position } from '../engine/position';
import { solve, solveShortest, type ShortSolution, type Verdict } from '../solver/solve';

/** Smaller than the command's limit: this runs on phones. */
const PAR_LIMIT = 1_200_000;

export type TurningPoint =
  /** The deal could never be won, can still be won, or a limit was reached. */
  | { readonly kind: 'never' | 'alive' | 'unknown' }
  /** `moves[index]` lost the game, and `better` wins from the position before it. */
  | { readonly kind: 'move'; readonly index: number; readonly better: readonly Move[] };

/** No move leads from a lost position to a winnable one, so the losing move can be found by halving. */
function turningPoint({ start, moves }: { start: Position; moves: readonly Move[] }): TurningPoint {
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
  return { kind: 'move', index: won, better: solveShortest(positions[won]!, 0).moves };
}

export const ANSWERS = {
  verdict: (position: Position): Verdict => solve(position).verdict,
  line: (position: Position): ShortSolution => solveShortest(position, 0),
  par: (position: Position): ShortSolution => solveShortest(position, PAR_LIMIT),
  turningPoint,
};

export type Topic = keyof typeof ANSWERS;
export type Subject<T extends Topic> = Parameters<(typeof ANSWERS)[T]>[0];
export type Answer<T extends Topic> = ReturnType<(typeof ANSWERS)[T]>;

export interface Question<T extends Topic = Topic> {
  readonly topic: T;
  readonly subject: Subject<T>;
}

export const answer = <T extends Topic>({ topic, subject }: Question<T>): Answer<T> =>
  (ANSWERS[topic] as (subject: Subject<T>) => Answer<T>)(subject);
