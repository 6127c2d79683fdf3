/** Walks through what can still happen in a lost position. */
import type { Card } from '../../engine/cards';
import { cardsOf, successors, type Move } from '../../engine/moves';
import type { Position } from '../../engine/position';
import { cardsToClear } from '../cardsToClear';

export interface Future {
  /** Whether every position that can be reached was visited. */
  readonly whole: boolean;
  /** The cards that some line removes. */
  readonly removable: ReadonlySet<Card>;
  /** The line that leaves the fewest of the cards that must go, and those cards. */
  readonly line: readonly Move[];
  readonly left: readonly Card[];
}

const LIMIT = 12_000;

const keyOf = ({ board, stock, wastes, redealsLeft }: Position): string =>
  `${board.join('')}/${stock.join('')}/${wastes.join('/')}/${redealsLeft}`;

export function explore(start: Position): Future {
  const seen = new Set([keyOf(start)]);
  const removable = new Set<Card>();
  const path: Move[] = [];
  let best = { line: [] as Move[], left: cardsToClear(start) };

  function visit(position: Position): void {
    for (const { move, next } of successors(position)) {
      for (const card of cardsOf(move)) removable.add(card);
      const key = keyOf(next);
      if (seen.has(key) || seen.size >= LIMIT) continue;
      seen.add(key);
      path.push(move);
      const left = move.kind === 'remove' ? cardsToClear(next) : best.left;
      if (left.length < best.left.length) best = { line: [...path], left };
      visit(next);
      path.pop();
    }
  }

  visit(start);
  return { whole: seen.size < LIMIT, removable, ...best };
}
