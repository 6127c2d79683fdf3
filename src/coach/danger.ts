/** The card of a fresh pyramid that only one other can ever take. It is proved by where the cards lie. */
import type { Card } from '../engine/cards';
import type { Position } from '../engine/position';
import { reachOf } from './reasons/reach';

export interface Danger {
  readonly card: Card;
  /** Spent on any other card, it loses the game. */
  readonly partner: Card;
  /** Its other partners, which lie under or over it. */
  readonly cutOff: readonly Card[];
}

/** Null unless exactly one card has fewer than two partners in reach, and it has one. */
export function dangerIn(position: Position): Danger | null {
  const { needy, usable, partners } = reachOf(position);
  const [card, second] = needy.filter((each) => usable(each).length < 2);
  const partner = card && !second && usable(card)[0];
  return partner ? { card, partner, cutOff: partners(card).filter((other) => other !== partner) } : null;
}
