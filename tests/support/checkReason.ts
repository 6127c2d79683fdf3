/**
 * Checks what a reason claims. It shares no code with `src/coach/reasons`: it finds what lies over what
 * from the engine's covers, and settles the rest by trying every move.
 */
import assert from 'node:assert/strict';
import { rankOf, valueOf } from '../../src/engine/cards';
import { cardsOf, play, successors } from '../../src/engine/moves';
import { isWon, removals } from '../../src/engine/outcome';
import { cardsInPlay, coversOf, freeCards, matches } from '../../src/engine/position';
import { formatPosition } from '../../src/notation/position';
import { solve } from '../../src/solver/solve';

const above = (position, card) => {
  const found = new Set(coversOf(position, card));
  for (const cover of found) coversOf(position, cover).forEach((next) => found.add(next));
  return [...found];
};
const partnersOf = (position, card) =>
  cardsInPlay(position).filter((other) => matches(position.rules, card, other));
const buries = (position, upper, lower) =>
  above(position, lower).includes(upper) &&
  !(position.rules.cover && coversOf(position, lower).includes(upper));
const takers = (position, card) =>
  partnersOf(position, card).filter(
    (other) => !buries(position, card, other) && !buries(position, other, card),
  );
const comesBefore = (pile, a, b) => pile.includes(a) && pile.indexOf(a) < pile.indexOf(b);
const holdsBack = (position, upper, lower) =>
  above(position, lower).includes(upper) ||
  comesBefore(position.stock, upper, lower) ||
  position.wastes.some((waste) => comesBefore(waste, lower, upper));
const mustGo = (position) =>
  position.rules.goal === 'pack' ? cardsInPlay(position) : position.board.filter(Boolean);
const same = (a, b) => assert.deepEqual([...new Set(a)].sort(), [...b].sort());
const allMustGo = (position, cards) => assert(cards.every((card) => mustGo(position).includes(card)));

function everyPosition(start) {
  const found = new Map([[formatPosition(start), start]]);
  for (const position of found.values())
    for (const { next } of successors(position)) found.set(formatPosition(next), next);
  return [...found.values()];
}

/** A win by the engine's own reducer, so the solver is not taken at its word. */
const assertWinnable = (position) => assert(isWon(solve(position).moves.reduce(play, position)));

/** Takes cards off in every order, with each pile card always free and all other board cards gone. */
function canClear(position, left, failed = new Set()) {
  if (!left.some((card) => position.board.includes(card))) return true;
  if (failed.has(left.join())) return false;
  failed.add(left.join());
  const over = new Map(
    left.map((card) => [card, above(position, card).filter((other) => left.includes(other))]),
  );
  return left.some(
    (card) =>
      over.get(card).length === 0 &&
      takers(position, card).some(
        (other) =>
          over.get(other)?.every((cover) => cover === card) &&
          canClear(
            position,
            left.filter((each) => each !== card && each !== other),
            failed,
          ),
      ),
  );
}

const CHECKS = {
  stranded(position, { card, under, over, spent }, before, move) {
    allMustGo(position, [card]);
    same(partnersOf(position, card), [...under, ...over]);
    assert(under.every((other) => buries(position, card, other)));
    assert(over.every((other) => buries(position, other, card)));
    if (!spent) return;
    assert(cardsOf(move).includes(spent));
    same(takers(before, card), [spent]);
  },
  short(position, { cards, partners, walked, spent }, before, move) {
    allMustGo(position, cards);
    assert.equal(new Set(cards.map(rankOf)).size, 1);
    const pairs = walked ? everyPosition(position).flatMap(removals) : [];
    const met = (card) =>
      pairs.flatMap((pair) => (pair.includes(card) ? pair.filter((it) => it !== card) : []));
    same(
      cards.flatMap((card) => (walked ? met(card) : takers(position, card))),
      partners,
    );
    assert(partners.length < cards.length && !partners.some((card) => cards.includes(card)));
    if (!spent) return;
    assert(cardsOf(move).includes(spent));
    same(
      cards.flatMap((card) => takers(before, card)),
      [...partners, spent],
    );
  },
  deadlock(position, { cards, partners }) {
    allMustGo(position, cards);
    same(
      cards.flatMap((card) => takers(position, card)),
      partners,
    );
    for (const card of cards)
      for (const taker of takers(position, card))
        assert(cards.some((other) => other !== card && buries(position, other, taker)));
  },
  buried(position, { cards, partners }) {
    const [waste] = position.wastes;
    allMustGo(position, cards);
    assert(
      position.wastes.length === 1 &&
        position.redealsLeft === 0 &&
        cards.every((card) => waste.includes(card)),
    );
    same(
      cards.flatMap((card) => partnersOf(position, card)).filter((card) => !waste.includes(card)),
      partners,
    );
    assert(partners.length < cards.length);
  },
  odd(position, { from, to, cards }) {
    const [low, high] = [from, to].map((rank) => valueOf(`${rank}s`));
    const within = (by) =>
      cardsInPlay(position).filter((card) => valueOf(card) >= low - by && valueOf(card) <= high + by);
    allMustGo(position, cards);
    same(within(0), cards);
    same(within(1), cards);
    assert.equal(cards.length % 2, 1);
  },
  tangle(position, { ranks, cards }) {
    same(
      position.board.filter((card) => card && ranks.includes(rankOf(card))),
      cards,
    );
    const helpers = cards.flatMap((card) => partnersOf(position, card));
    assert(!canClear(position, [...new Set([...cards, ...helpers])]));
  },
  unreachable(position, { card }) {
    allMustGo(position, [card]);
    assert(!everyPosition(position).some((each) => removals(each).flat().includes(card)));
  },
  blocked(position, { card, kept, by, usedUp }) {
    allMustGo(position, [card]);
    same(takers(position, card), [...kept, ...usedUp]);
    const whileFree = everyPosition(position).filter((each) => freeCards(each).includes(card));
    assert(whileFree.length > 0);
    for (const each of whileFree) {
      assert(!removals(each).flat().includes(card));
      const inPlay = cardsInPlay(each);
      assert(!usedUp.some((partner) => inPlay.includes(partner)));
      const toCome = (partner) => each.board.includes(card) && each.stock.includes(partner);
      for (const partner of kept.filter((it) => inPlay.includes(it) && !toCome(it)))
        assert(holdsBack(each, by[kept.indexOf(partner)], partner));
    }
  },
  early(position, { card, partner }) {
    const others = (pile) => pile.filter((it) => it !== card);
    const moved = {
      ...position,
      stock: [...others(position.stock), card],
      wastes: position.wastes.map(others),
    };
    assert(!position.board.includes(card));
    assertWinnable(moved);
    assert(solve(moved).moves.some((move) => [card, partner].every((it) => cardsOf(move).includes(it))));
  },
  late(position, { more }) {
    const redealsLeft = position.redealsLeft + more;
    const rules = { ...position.rules, redeals: Math.max(position.rules.redeals, redealsLeft) };
    assertWinnable({ ...position, rules, redealsLeft });
  },
  'out-of-step'(position) {
    assert.equal(position.rules.stock, 'three');
    assertWinnable({ ...position, rules: { ...position.rules, stock: 'closed' } });
  },
  stuck(position, { line, cards, proved }) {
    same(mustGo(line.reduce(play, position)), cards);
    if (proved) assert(everyPosition(position).every((each) => mustGo(each).length >= cards.length));
  },
};

/** Throws unless `reason` is true of the position after `move`. */
export const checkReason = (before, move, reason) =>
  CHECKS[reason.kind](play(before, move), reason, before, move);

const HABITS = {
  lastPartner(position, move) {
    const after = play(position, move);
    // Some cards of one rank had partners enough, and now have too few.
    const isShort = (at, cards) => new Set(cards.flatMap((card) => takers(at, card))).size < cards.length;
    const groups = mustGo(after).reduce(
      (all, card) =>
        all.concat(all.filter(([first = card]) => rankOf(first) === rankOf(card)).map((it) => [...it, card])),
      [[]],
    );
    assert(groups.some((cards) => isShort(after, cards) && !isShort(position, cards)));
  },
  pileCard(position, move, winning) {
    const isOnBoard = (card) => position.board.includes(card);
    assert(swapsOf(move, winning).some(([played, right]) => !isOnBoard(played) && isOnBoard(right)));
  },
  wrongTwin: (_, move, winning) => assert(swapsOf(move, winning).some(([a, b]) => valueOf(a) === valueOf(b))),
  turnedPast(position, move) {
    const line = solve(position).moves;
    const turn = line.findIndex(({ kind }) => kind !== 'remove');
    assert.notEqual(move.kind, 'remove');
    assert(
      (turn < 0 ? line : line.slice(0, turn)).flatMap(cardsOf).some((card) => !position.board.includes(card)),
    );
  },
  tooSoon: (_, move, winning) =>
    assert(move.kind === 'remove' && winning.some(({ kind }) => kind !== 'remove')),
};

const swapsOf = (move, winning) =>
  [cardsOf(move), [...cardsOf(move)].reverse()].flatMap(([kept, played]) =>
    winning
      .filter((other) => played && cardsOf(other).includes(kept))
      .map((other) => [played, cardsOf(other).find((card) => card !== kept)]),
  );

/** Throws unless `move` loses, and does so by this habit. */
export function checkHabit(position, move, habit) {
  assert.equal(solve(play(position, move)).verdict, 'unwinnable');
  const winning = successors(position).filter(({ next }) => isWon(solve(next).moves.reduce(play, next)));
  HABITS[habit](
    position,
    move,
    winning.map((option) => option.move),
  );
}
