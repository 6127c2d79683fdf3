/** A move to suggest, and what it achieves. */
import type { Card } from '../engine/cards';
import { cardsOf, legalMoves, play, stockMove, type Move } from '../engine/moves';
import { canEverRemove, isWon } from '../engine/outcome';
import { coversOf, freeBoardCards, freeCards, type Position } from '../engine/position';
import { hasChoices } from '../engine/rules';
import type { Run, RunMove } from '../play/run';
import type { Solution } from '../solver/solution';
import type { RunSolution } from './solveRun';

export type Aim =
  | { readonly kind: 'win' }
  /** It frees these board cards; brings up these pile cards for the next move; takes a cover off these. */
  | { readonly kind: 'frees' | 'brings' | 'loosens'; readonly cards: readonly Card[] }
  /** It takes cards off the board; out of the piles, which must be emptied too; out of the stock's way. */
  | { readonly kind: 'clears' | 'empties' | 'thins' }
  /** After `steps` turns and redeals, `cards` come up, to go with `partner` from the board if there is one. */
  | {
      readonly kind: 'reach';
      readonly steps: number;
      readonly redeals: number;
      readonly cards: readonly Card[];
      readonly partner: Card | null;
    }
  /** Nothing can be removed until the stock has moved. */
  | { readonly kind: 'look' };

export type Hint =
  /** A `guess` is not known to win. */
  | { readonly kind: 'sure' | 'guess'; readonly move: Move; readonly aim: Aim }
  | { readonly kind: 'lost' | 'dead-end'; readonly move: null };

function freedBy(position: Position, move: Move): Card[] {
  const wasFree = freeBoardCards(position);
  return freeBoardCards(play(position, move)).filter(
    (card) => position.board.includes(card) && !wasFree.includes(card),
  );
}

function aimOfRemoval(position: Position, move: Move, next: Move | undefined): Aim {
  const after = play(position, move);
  if (isWon(after)) return { kind: 'win' };
  const freed = freedBy(position, move);
  if (freed.length > 0) return { kind: 'frees', cards: freed };
  const brought = (next ? cardsOf(next) : []).filter(
    (card) => !position.board.includes(card) && !freeCards(position).includes(card),
  );
  if (brought.length > 0) return { kind: 'brings', cards: brought };
  const loosened = after.board.filter(
    (card): card is Card => !!card && coversOf(after, card).length < coversOf(position, card).length,
  );
  if (loosened.length > 0) return { kind: 'loosens', cards: loosened };
  if (cardsOf(move).some((card) => position.board.includes(card))) return { kind: 'clears' };
  return { kind: position.rules.goal === 'pack' ? 'empties' : 'thins' };
}

/** What the first move of a winning line is for. */
export function aimOf(position: Position, line: readonly Move[]): Aim {
  const steps = line.findIndex((move) => move.kind === 'remove');
  if (steps === 0) return aimOfRemoval(position, line[0]!, line[1]);
  const wanted = cardsOf(line[steps]!);
  const cards = wanted.filter((card) => !position.board.includes(card));
  if (cards.length === 0) return { kind: 'look' };
  const redeals = line.slice(0, steps).filter((move) => move.kind === 'redeal').length;
  return {
    kind: 'reach',
    steps,
    redeals,
    cards,
    partner: wanted.find((card) => !cards.includes(card)) ?? null,
  };
}

/** With no line to follow: a king, else the pair that does most for the board, else the stock. */
function plainHint(position: Position, kind: 'sure' | 'guess'): Hint {
  const worth = (move: Move): number =>
    (cardsOf(move).length === 1 ? 100 : 0) +
    freedBy(position, move).length * 3 +
    cardsOf(move).filter((card) => position.board.includes(card)).length * 2;
  const [best] = legalMoves(position)
    .filter((move) => move.kind === 'remove')
    .sort((a, b) => worth(b) - worth(a));
  if (best) return { kind, move: best, aim: aimOfRemoval(position, best, undefined) };
  const move = canEverRemove(position) ? stockMove(position) : null;
  return move ? { kind, move, aim: { kind: 'look' } } : { kind: 'dead-end', move };
}

/** `solution` is null while the solver has not answered. */
export function hintFor(position: Position, solution: Solution | null): Hint {
  if (!hasChoices(position.rules)) return plainHint(position, 'sure');
  if (solution?.verdict === 'unwinnable') return { kind: 'lost', move: null };
  const move = solution?.moves[0];
  return move ? { kind: 'sure', move, aim: aimOf(position, solution.moves) } : plainHint(position, 'guess');
}

export type RunHint = Hint | { readonly kind: 'next'; readonly move: RunMove };

/** The same for a run, where the move may be to go on to the next board. */
export function hintForRun({ position, ahead }: Run, solution: RunSolution | null): RunHint {
  const line = solution?.moves ?? [];
  const moves: Move[] = [];
  for (const move of line) {
    if (move.kind === 'next') break;
    moves.push(move);
  }
  const hint = hintFor(position, solution && { ...solution, moves });
  const goOn = line[0]?.kind === 'next' || (hint.kind === 'dead-end' && ahead.length > 0);
  return goOn ? { kind: 'next', move: { kind: 'next' } } : hint;
}
