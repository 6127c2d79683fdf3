import type { Card } from '../engine/cards';
import { cardsOf, legalMoves, play, stockMove, type Move } from '../engine/moves';
import { canEverRemove, isWon } from '../engine/outcome';
import { freeBoardCards, type Position } from '../engine/position';
import { theRanks } from './words';

export interface Hint {
  /** Null when no move can ever remove another card. */
  readonly move: Move | null;
  readonly text: string;
}

function freedBy(position: Position, move: Move): Card[] {
  const wasFree = freeBoardCards(position);
  return freeBoardCards(play(position, move)).filter(
    (card) => position.board.includes(card) && !wasFree.includes(card),
  );
}

function explainRemoval(position: Position, move: Move, next: Move | undefined): string {
  const cards = cardsOf(move);
  const action = `${cards.length > 1 ? 'Pair' : 'Take'} ${theRanks(cards)}`;
  const after = play(position, move);
  const freed = freedBy(position, move);
  const shown = [after.wastes.flat().at(-1), after.stock[0]].filter(
    (card): card is Card => !!card && card !== position.wastes.flat().at(-1) && card !== position.stock[0],
  );
  const wanted = shown.filter((card) => next && cardsOf(next).includes(card));
  if (isWon(after)) return `${action} to win.`;
  if (freed.length > 0)
    return `${action}: it frees ${freed.length > 2 ? `${freed.length} cards` : theRanks(freed)} above.`;
  if (wanted.length > 0) return `${action}: it brings up ${theRanks(wanted)}, needed next.`;
  if (cards.length === 1) return `${action}: it needs no partner.`;
  return next ? `${action}: it keeps the game winnable.` : `${action}.`;
}

const TIMES = ['once', 'twice', 'three times', 'four times', 'five times'];

function explainTurns(position: Position, line: readonly Move[]): string {
  const end = line.findIndex((move) => move.kind === 'remove');
  const redeal = line.slice(0, end).findIndex((move) => move.kind === 'redeal');
  const turns = (count: number): string[] =>
    count > 0 ? [`turn ${TIMES[count - 1] ?? `${count} times`}`] : [];
  const parts = redeal < 0 ? turns(end) : [...turns(redeal), 'redeal', ...turns(end - redeal - 1)];
  const wanted = cardsOf(line[end]!).filter((card) => !position.board.includes(card));
  const aim = wanted.length > 1 ? `bring ${theRanks(wanted)} together` : `reach ${theRanks(wanted)}`;
  const text = `${parts.join(', then ')} to ${aim}.`;
  return text[0]!.toUpperCase() + text.slice(1);
}

/** The first move of a winning line, with its reason. */
export function winningHint(position: Position, line: readonly Move[]): Hint {
  const move = line[0]!;
  return {
    move,
    text: move.kind === 'remove' ? explainRemoval(position, move, line[1]) : explainTurns(position, line),
  };
}

/** With no solver: a king, else the pair that does most for the board, else a stock that can still help. */
export function simpleHint(position: Position): Hint {
  const worth = (move: Move): number =>
    (cardsOf(move).length === 1 ? 100 : 0) +
    freedBy(position, move).length * 3 +
    cardsOf(move).filter((card) => position.board.includes(card)).length * 2;
  const [best] = legalMoves(position)
    .filter((move) => move.kind === 'remove')
    .sort((a, b) => worth(b) - worth(a));
  if (best) return { move: best, text: explainRemoval(position, best, undefined) };
  const move = canEverRemove(position) ? stockMove(position) : null;
  if (!move) return { move, text: 'No pass can remove another card.' };
  return { move, text: move.kind === 'turn' ? 'Turn the stock.' : 'Redeal the waste.' };
}
