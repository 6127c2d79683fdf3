/** Proofs that a position is lost whatever the order of the stock. Each can be checked by eye. */
import { RANKS, rankOf, valueOf, type Card, type Rank } from '../../engine/cards';
import { cardsOf, type Move } from '../../engine/moves';
import { matches, type Position } from '../../engine/position';
import { choices, reachOf, unique, type Reach } from './reach';
import { tangle } from './tangle';

export type Block =
  /** Every partner left to `card` lies under or over it. There may be none at all. `spent` was its last other. */
  | {
      readonly kind: 'stranded';
      readonly card: Card;
      readonly under: Card[];
      readonly over: Card[];
      readonly spent?: Card;
    }
  /** These cards, all of one rank, can between them meet only `partners`, which are fewer. `spent` was one more. */
  | {
      readonly kind: 'short';
      readonly cards: Card[];
      readonly partners: Card[];
      readonly spent?: Card;
      /** It took a walk through every line to show that the other partners never reach them. */
      readonly walked?: true;
    }
  /** Each partner that one of these cards could meet lies under one of them. */
  | { readonly kind: 'deadlock'; readonly cards: Card[]; readonly partners: Card[] }
  /** With no redeal, waste cards never meet each other, and these have only `partners` elsewhere: too few. */
  | { readonly kind: 'buried'; readonly cards: Card[]; readonly partners: Card[] }
  /** An odd number of cards is left from rank `from` to `to`, and no neighbour outside them. */
  | { readonly kind: 'odd'; readonly from: Rank; readonly to: Rank; readonly cards: Card[] }
  /** No order clears these board cards, even with all other ranks gone and every pile card at hand. */
  | { readonly kind: 'tangle'; readonly ranks: Rank[]; readonly cards: Card[] };

export function stranded({ needy, usable, partners, isOver }: Reach): Block | undefined {
  // Where two cards strand each other, the upper one is the one that a player can act on.
  const lost = needy.filter((each) => usable(each).length === 0);
  const card = lost.find((each) => !lost.some((other) => isOver(other, each)));
  if (!card) return undefined;
  const under = partners(card).filter((other) => isOver(card, other));
  return { kind: 'stranded', card, under, over: partners(card).filter((other) => isOver(other, card)) };
}

export function short({ needy, usable }: Reach): Extract<Block, { kind: 'short' }> | undefined {
  const byRank = RANKS.map((rank) => needy.filter((card) => rankOf(card) === rank));
  for (const cards of [2, 3, 4].flatMap((size) => byRank.flatMap((ofRank) => choices(ofRank, size)))) {
    const partners = unique(cards.flatMap(usable));
    if (partners.length < cards.length && !partners.some((card) => cards.includes(card)))
      return { kind: 'short', cards, partners };
  }
  return undefined;
}

function deadlock({ needy, usable, isOver }: Reach, { rules }: Position): Block | undefined {
  // With covering pairs, a card under one of these could leave together with it.
  if (rules.cover) return undefined;
  const waiting = needy.filter((card) =>
    usable(card).every((other) => needy.some((it) => isOver(it, other))),
  );
  for (const cards of [2, 3].flatMap((size) => choices(waiting, size))) {
    const partners = unique(cards.flatMap(usable));
    if (partners.every((other) => cards.some((card) => isOver(card, other))))
      return { kind: 'deadlock', cards, partners };
  }
  return undefined;
}

function buried({ needy, partners: all }: Reach, { wastes, redealsLeft }: Position): Block | undefined {
  const [waste, second] = wastes;
  if (!waste || second || redealsLeft > 0) return undefined;
  for (let width = 1; width <= RANKS.length; width++) {
    for (const ranks of RANKS.map((_, low) => RANKS.slice(low, low + width))) {
      const cards = waste.filter((card) => needy.includes(card) && ranks.includes(rankOf(card)));
      const partners = unique(cards.flatMap(all)).filter((card) => !waste.includes(card));
      if (partners.length < cards.length) return { kind: 'buried', cards, partners };
    }
  }
  return undefined;
}

function odd({ needy }: Reach, { rules }: Position): Block | undefined {
  if (rules.match !== 'neighbour' || rules.goal !== 'pack') return undefined;
  const runs: Card[][] = [];
  for (const card of [...needy].sort((a, b) => valueOf(a) - valueOf(b))) {
    const run = runs.at(-1);
    if (run && matches(rules, run.at(-1)!, card)) run.push(card);
    else runs.push([card]);
  }
  const [cards] = runs.filter((run) => run.length % 2 === 1).sort((a, b) => a.length - b.length);
  return cards && { kind: 'odd', from: rankOf(cards[0]!), to: rankOf(cards.at(-1)!), cards };
}

/** The simplest block that takes only looking and counting, if there is one. */
export function plainBlock(position: Position): Block | undefined {
  const reach = reachOf(position);
  return (
    stranded(reach) ??
    short(reach) ??
    deadlock(reach, position) ??
    buried(reach, position) ??
    odd(reach, position)
  );
}

export const findBlock = (position: Position): Block | undefined =>
  plainBlock(position) ?? tangle(reachOf(position), position);

/** Adds the card of `move` for want of which a block arose, where one card is the whole cause. */
export function withSpent(block: Block, before: Position, move: Move): Block {
  if (block.kind !== 'stranded' && (block.kind !== 'short' || block.walked)) return block;
  const cards = block.kind === 'short' ? block.cards : [block.card];
  const partners = unique(cards.flatMap(reachOf(before).usable));
  const [spent, second] = partners.filter((card) => cardsOf(move).includes(card));
  // Among neighbours, one pair can use up two partners at once.
  return spent && !second && partners.length >= cards.length ? { ...block, spent } : block;
}
