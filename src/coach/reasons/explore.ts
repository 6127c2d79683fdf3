/** Walks through what can still happen in a lost position. */
import type { Card } from '../../engine/cards';
import { cardsOf, successors, type Move } from '../../engine/moves';
import { cardsToClear, type Position } from '../../engine/position';

export interface Future {
  /** Whether `positions` has every lie of the cards that can be reached. */
  readonly whole: boolean;
  readonly positions: readonly Position[];
  /** For each card that some line removes, the cards that it can leave with, itself among them. */
  readonly leavesWith: ReadonlyMap<Card, ReadonlySet<Card>>;
  /** The line that leaves the fewest of the cards that must go, and those cards. */
  readonly line: readonly Move[];
  readonly left: readonly Card[];
}

const LIMIT = 12_000;

const keyOf = ({ board, stock, wastes }: Position): string =>
  `${board.join('')}/${stock.join('')}/${wastes.join('/')}`;

export function explore(start: Position): Future {
  const seen = new Map([[keyOf(start), start]]);
  const leavesWith = new Map<Card, Set<Card>>();
  let best = { line: [] as Move[], left: cardsToClear(start) };
  // Pass by pass, since the same cards with fewer redeals can do nothing new.
  const passes = [{ position: start, line: [] as Move[] }];

  function visit(position: Position, line: Move[]): void {
    for (const { move, next } of successors(position)) {
      for (const card of cardsOf(move))
        leavesWith.set(card, new Set([...(leavesWith.get(card) ?? []), ...cardsOf(move)]));
      if (move.kind === 'redeal') passes.push({ position: next, line: [...line, move] });
      else if (isNew(next)) {
        const left = move.kind === 'remove' ? cardsToClear(next) : best.left;
        if (left.length < best.left.length) best = { line: [...line, move], left };
        visit(next, [...line, move]);
      }
    }
  }

  function isNew(position: Position): boolean {
    const key = keyOf(position);
    return !seen.has(key) && seen.size < LIMIT && !!seen.set(key, position);
  }

  for (const { position, line } of passes) if (position === start || isNew(position)) visit(position, line);
  return { whole: seen.size < LIMIT, positions: [...seen.values()], leavesWith, ...best };
}
