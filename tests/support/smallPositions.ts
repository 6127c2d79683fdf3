/** Seeded positions that are small enough for a search with no short cuts. */
import { PACK, valueOf } from '../../src/engine/cards';
import { successors } from '../../src/engine/moves';
import { cardsInPlay, deal, leavesAlone, matches } from '../../src/engine/position';
import { boardOf, wasteCount } from '../../src/engine/rules';
import { checkSetup } from '../../src/engine/setup';
import { seeded, shuffled } from '../../src/engine/shuffle';
import { stockAction } from '../../src/engine/stock';

const pick = (items, random) => items[Math.floor(random() * items.length)];

/** Matching cards of few ranks, so that they compete for each other. Now and then one is left without a partner. */
function someCards(rules, count, random) {
  const values = shuffled([1, 2, 3, 4, 5, 6], random).slice(0, 2 + random() * 4);
  const pool = shuffled(PACK, random).filter((card) =>
    [0, ...values].includes(Math.min(valueOf(card), 13 - valueOf(card))),
  );
  const cards = [];
  while (cards.length < count && pool.length > 0) {
    const card = pool.pop();
    const partner = pool.findIndex((other) => matches(rules, card, other));
    if (leavesAlone(rules, card) || random() < 0.01) cards.push(card);
    else if (partner >= 0) cards.push(card, ...pool.splice(partner, 1));
  }
  return shuffled(cards, random);
}

/** Any shape of board, at any place of any pass, as someone might write it down. */
function written(rules, size, random) {
  const cards = someCards(rules, size, random);
  const { slots } = boardOf(rules);
  const board = slots.map(() => null);
  const wastes = Array.from({ length: wasteCount(rules) }, () => []);
  const share = wastes.length > 0 ? 0.35 + random() * 0.35 : 1;
  for (const card of cards.splice(0, Math.min(slots.length, cards.length * share))) {
    const open = [...slots.keys()].filter(
      (slot) =>
        !board[slot] && slots.every(({ coveredBy }, under) => board[under] || !coveredBy.includes(slot)),
    );
    board[pick(open, random)] = card;
  }
  if (wastes.length > 0)
    for (const card of cards.splice(0, random() * (cards.length + 1))) pick(wastes, random).push(card);
  const redealsLeft = rules.redeals === Infinity ? Infinity : Math.floor(random() * (rules.redeals + 1));
  return checkSetup(rules, { board, stock: cards, wastes, redealsLeft }).value;
}

/** Play from a deal that takes what it can, until few cards remain or the stock is nearly used up. */
function played(rules, size, random) {
  let position = deal(rules, shuffled(PACK, random));
  const isLate = () =>
    position.redealsLeft === 0 && stockAction(position) && position.stock.length < size / 2;
  while (cardsInPlay(position).length > size && !isLate() && position.moves < 120) {
    const options = successors(position);
    const removals = options.filter(({ move }) => move.kind === 'remove');
    if (options.length === 0) break;
    position = pick(removals.length > 0 ? removals : options, random).next;
  }
  return position;
}

export function smallPosition(rules, seed, largest = 18) {
  const random = seeded(`small ${seed}`);
  const size = 4 + random() * (largest - 4);
  return (random() < 0.8 ? written : played)(rules, size, random);
}
