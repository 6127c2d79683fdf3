/** A move to suggest, and what it achieves. */
import type { Card } from '../engine/cards';
import { countingOf, gathers } from '../engine/goals';
import { cardsOf, legalMoves, play, stockMove, type Move } from '../engine/moves';
import { canEverRemove } from '../engine/outcome';
import { coversOf, freeBoardCards, freeCards, type Position } from '../engine/position';
import { hasChoices } from '../engine/rules';
import {
  NEXT_BOARD,
  advance,
  cardsIn,
  countSince,
  outcomeOfRun,
  rowBonus,
  type Run,
  type RunMove,
} from '../play/run';
import type { RunSolution } from './solveRun';

export type Aim =
  /** It wins the game; meets the goal; counts towards the goal. */
  | { readonly kind: 'win' | 'meets' | 'counts' }
  /** It empties a row, for this bonus. */
  | { readonly kind: 'row'; readonly points: number }
  /** It frees these board cards; brings up these pile cards for the next move; takes a cover off these. */
  | { readonly kind: 'frees' | 'brings' | 'loosens'; readonly cards: readonly Card[] }
  /** It takes cards off the board; out of the piles, which must be emptied too; out of the stock's way. */
  | { readonly kind: 'clears' | 'empties' | 'thins' }
  /** The stock fills the slots that it empties. */
  | { readonly kind: 'refills' }
  /** After `steps` turns and redeals, `cards` come up, to go with `partner` from the board if there is one. */
  | {
      readonly kind: 'reach';
      readonly steps: number;
      readonly redeals: number;
      readonly cards: readonly Card[];
      readonly partner: Card | null;
    }
  /** Nothing can be removed until the stock has moved. */
  | { readonly kind: 'look' }
  /** The goal needs nothing more from this board. */
  | { readonly kind: 'next' };

export interface Advice {
  readonly move: RunMove;
  readonly aim: Aim;
}

export type Hint =
  /** A `guess` is not known to win. */
  | ({ readonly kind: 'sure' | 'guess' } & Advice)
  | { readonly kind: 'lost' | 'dead-end'; readonly move: null };

function freedBy(position: Position, move: Move): Card[] {
  const wasFree = freeBoardCards(position);
  return freeBoardCards(play(position, move)).filter(
    (card) => position.board.includes(card) && !wasFree.includes(card),
  );
}

/** What a move does for the goal itself, where that says more than what it does for the board. */
function gainOf(run: Run, move: Move, after: Run): Aim | null {
  if (outcomeOfRun(after) === 'won') return { kind: gathers(run.goal) ? 'meets' : 'win' };
  const wanted = run.goal && countingOf(run.goal).cards;
  if (cardsOf(move).some((card) => wanted?.includes(card))) return { kind: 'counts' };
  const points = rowBonus(run, [move], after);
  return points > 0 ? { kind: 'row', points } : null;
}

function aimOfRemoval(run: Run, move: Move, next?: RunMove): Aim {
  const { position } = run;
  const after = advance(run, move);
  const gain = gainOf(run, move, after);
  if (gain) return gain;
  const freed = freedBy(position, move);
  if (freed.length > 0) return { kind: 'frees', cards: freed };
  const brought = cardsIn(next).filter(
    (card) => !position.board.includes(card) && !freeCards(position).includes(card),
  );
  if (brought.length > 0) return { kind: 'brings', cards: brought };
  const loosened = after.position.board.filter(
    (card): card is Card => !!card && coversOf(after.position, card).length < coversOf(position, card).length,
  );
  if (loosened.length > 0) return { kind: 'loosens', cards: loosened };
  if (gathers(run.goal) && countSince(run, after) > 0) return { kind: 'counts' };
  if (position.rules.stock === 'refill' && position.stock.length > 0) return { kind: 'refills' };
  if (cardsOf(move).some((card) => position.board.includes(card))) return { kind: 'clears' };
  return { kind: position.rules.goal === 'pack' ? 'empties' : 'thins' };
}

/** What the first move of a winning line is for. */
export function aimOf(run: Run, line: readonly RunMove[]): Aim {
  const [first, second] = line;
  if (first?.kind === 'next') return { kind: 'next' };
  if (first?.kind === 'remove') return aimOfRemoval(run, first, second);
  const steps = line.findIndex(({ kind }) => kind === 'remove' || kind === 'next');
  const wanted = cardsIn(line[steps]);
  const cards = wanted.filter((card) => !run.position.board.includes(card));
  if (cards.length === 0) return { kind: 'look' };
  const redeals = line.slice(0, steps).filter((move) => move.kind === 'redeal').length;
  const partner = wanted.find((card) => !cards.includes(card)) ?? null;
  return { kind: 'reach', steps, redeals, cards, partner };
}

/** With no line to follow: a king, else the pair that does most for the board, else the stock, else the next board. */
function plainHint(run: Run, kind: 'sure' | 'guess'): Hint {
  const { position, ahead } = run;
  const worth = (move: Move): number =>
    (cardsOf(move).length === 1 ? 100 : 0) +
    freedBy(position, move).length * 3 +
    cardsOf(move).filter((card) => position.board.includes(card)).length * 2;
  const [best] = legalMoves(position)
    .filter((move) => move.kind === 'remove')
    .sort((a, b) => worth(b) - worth(a));
  if (best) return { kind, move: best, aim: aimOfRemoval(run, best) };
  const move = canEverRemove(position) ? stockMove(position) : null;
  if (move) return { kind, move, aim: { kind: 'look' } };
  return ahead.length > 0 ? { kind, move: NEXT_BOARD, aim: { kind: 'next' } } : { kind: 'dead-end', move };
}

/** For a run that is still being played. `solution` is null while the solver has not answered. */
export function hintFor(run: Run, solution: Pick<RunSolution, 'verdict' | 'moves'> | null): Hint {
  if (!hasChoices(run.position.rules)) return plainHint(run, 'sure');
  if (solution?.verdict === 'unwinnable') return { kind: 'lost', move: null };
  const move = solution?.moves[0];
  return move ? { kind: 'sure', move, aim: aimOf(run, solution.moves) } : plainHint(run, 'guess');
}
