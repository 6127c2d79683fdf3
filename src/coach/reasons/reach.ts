/** Which cards can ever meet, judged by where they lie on the board alone. */
import { slotsOver } from '../../engine/boards';
import type { Card } from '../../engine/cards';
import { cardsInPlay, leavesAlone, matches, type Position } from '../../engine/position';
import { boardOf } from '../../engine/rules';

export interface Reach {
  /** The cards that must go for a win, and need a partner to do so. */
  readonly needy: readonly Card[];
  /** Whether `upper` must go before `lower` is free. */
  isOver(upper: Card, lower: Card): boolean;
  /** The cards in play that match this one, wherever they lie. */
  partners(card: Card): Card[];
  /** Those of its partners that do not lie over or under it, or do so in a way that the rules let pair. */
  usable(card: Card): Card[];
}

export function reachOf(position: Position): Reach {
  const { rules, board } = position;
  const layout = boardOf(rules);
  const cards = cardsInPlay(position);
  const over = board.map((_, slot) => slotsOver(layout, slot));
  const isOver = (upper: Card, lower: Card): boolean =>
    over[board.indexOf(lower)]?.has(board.indexOf(upper)) ?? false;
  const liesOn = (upper: Card, lower: Card): boolean =>
    layout.slots[board.indexOf(lower)]!.coveredBy.includes(board.indexOf(upper));
  const hides = (upper: Card, lower: Card): boolean =>
    isOver(upper, lower) && !(rules.cover && liesOn(upper, lower));
  const partners = (card: Card): Card[] => cards.filter((other) => matches(rules, card, other));
  return {
    needy: cards.filter(
      (card) => !leavesAlone(rules, card) && (rules.goal === 'pack' || board.includes(card)),
    ),
    isOver,
    partners,
    usable: (card) => partners(card).filter((other) => !hides(card, other) && !hides(other, card)),
  };
}

/** Every way to choose `size` of the items. */
export function choices<T>(items: readonly T[], size: number): T[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, at) => choices(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));
}

export const unique = <T>(items: readonly T[]): T[] => [...new Set(items)];
