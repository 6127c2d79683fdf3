/** What a whole walk shows: a card that never goes, and what keeps each of its partners from it. */
import type { Card } from '../../engine/cards';
import { cardsInPlay, freeCards, type Position } from '../../engine/position';
import { short, type Block } from './blocks';
import type { Future } from './explore';
import { reachOf, unique, type Reach } from './reach';

export type Blocked =
  /**
   * No line removes `card`. Whenever it is free, each of the partners `kept` is held back by the card at
   * its place in `by`, and each of those `usedUp` has gone.
   */
  | {
      readonly kind: 'blocked';
      readonly card: Card;
      readonly kept: Card[];
      readonly by: Card[];
      readonly usedUp: Card[];
    }
  /** No line removes `card`: its `partners` never come free with it, but no one card is always the cause. */
  | { readonly kind: 'unreachable'; readonly card: Card; readonly partners: Card[] };

/** The cards that lie between a free card and a partner, nearest the partner first. Null if turns will bring it. */
function inTheWay(
  { board, stock, wastes }: Position,
  reach: Reach,
  card: Card,
  partner: Card,
): Card[] | null {
  if (board.includes(partner)) return board.filter((it): it is Card => !!it && reach.isOver(it, partner));
  const waste = wastes.find((pile) => pile.includes(partner));
  if (!waste && board.includes(card)) return null;
  const pile = waste ?? [...stock].reverse();
  return pile.slice(pile.indexOf(partner) + 1).filter((other) => other !== card);
}

function blocked(card: Card, reach: Reach, { positions, leavesWith }: Future): Blocked | undefined {
  const whileFree = positions.filter((position) => freeCards(position).includes(card));
  if (whileFree.length === 0) return undefined;
  const [kept, by, usedUp]: [Card[], Card[], Card[]] = [[], [], []];
  for (const partner of reach.usable(card)) {
    const together = whileFree.filter((position) => cardsInPlay(position).includes(partner));
    if (together.length === 0) {
      usedUp.push(partner);
      continue;
    }
    const [first = [], ...rest] = together
      .map((position) => inTheWay(position, reach, card, partner))
      .filter((cards) => cards !== null);
    const always = first.filter((other) => rest.every((cards) => cards.includes(other)));
    const blocker =
      always.find((it) => by.includes(it)) ?? always.find((it) => !leavesWith.has(it)) ?? always[0];
    if (!blocker) return undefined;
    kept.push(partner);
    by.push(blocker);
  }
  return { kind: 'blocked', card, kept, by, usedUp };
}

const size = (reason: Blocked): number =>
  reason.kind === 'blocked' ? reason.kept.length + unique(reason.by).length + reason.usedUp.length : Infinity;

/** Of several, it names a card among the `suspects`, and else the one that takes fewest words. */
export function blockIn(
  position: Position,
  future: Future,
  suspects: readonly Card[],
): Block | Blocked | undefined {
  if (!future.whole) return undefined;
  const reach = reachOf(position);
  const stay = reach.needy.filter((card) => !future.leavesWith.has(card));
  const suspicion = ({ card }: Blocked): number => Number(suspects.includes(card));
  const [named] = stay
    .flatMap((card) => blocked(card, reach, future) ?? [])
    .sort((a, b) => suspicion(b) - suspicion(a) || size(a) - size(b));
  if (named) return named;
  const rivals = short({
    ...reach,
    needy: reach.needy.filter((card) => !stay.includes(card)),
    usable: (card) => [...future.leavesWith.get(card)!].filter((other) => other !== card),
  });
  if (rivals) return { ...rivals, walked: true };
  // Of the cards that stay, the cause is one that does not merely lie under another.
  const card = stay.find((each) => !stay.some((other) => reach.isOver(other, each)));
  return card && { kind: 'unreachable', card, partners: reach.usable(card) };
}
