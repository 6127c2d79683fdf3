import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BOARDS } from '../../src/engine/boards';
import { PACK } from '../../src/engine/cards';
import { GAME_IDS } from '../../src/engine/games';
import { legalMoves, play, refusalOf, remove, successors } from '../../src/engine/moves';
import { isDeadEnd, isWon, outcomeOf } from '../../src/engine/outcome';
import { coveringPairs, coversOf, deal } from '../../src/engine/position';
import { numberedDeck } from '../../src/engine/shuffle';
import { parseGameKey } from '../../src/notation/rules';
import { current, push, redo, replay, undo } from '../../src/play/history';
import { runOn } from '../../src/play/run';
import { applyInput } from '../../src/play/inputs';
import { randomGame } from '../support/positions';

/** The rules said again, as plainly as can be, with no help from the engine. */
function somethingFits({ rules, board }, stock, wastes) {
  const value = (card) => 'A23456789TJQK'.indexOf(card[0]) + 1;
  const fit = (a, b) =>
    rules.match === 'thirteen' ? value(a) + value(b) === 13 : Math.abs(value(a) - value(b)) < 2;
  const covers = BOARDS[rules.board].slots.map(({ coveredBy }) =>
    coveredBy.flatMap((slot) => board[slot] ?? []),
  );
  const free = [
    ...board.filter((card, slot) => card && covers[slot].length === 0),
    ...wastes.flatMap((waste) => waste.slice(-1)),
    ...stock.slice(0, rules.stock === 'open' ? 1 : 0),
  ];
  const under = (card) => board.filter((other, slot) => rules.cover && other && covers[slot].join() === card);
  return free.some(
    (a) =>
      (rules.match === 'thirteen' && a[0] === 'K') ||
      [...free, ...under(a)].some((b) => a !== b && fit(a, b)),
  );
}

function fitsOnSomePass(position) {
  let { stock, wastes } = structuredClone(position);
  let redeals = Math.min(position.redealsLeft, 3);
  while (!somethingFits(position, stock, wastes)) {
    if (wastes.length === 0 || (stock.length === 0 && redeals-- === 0)) return false;
    if (stock.length === 0) [stock, wastes] = [wastes.toReversed().flat(), wastes.map(() => [])];
    else
      stock
        .splice(0, position.rules.stock.startsWith('three') ? 3 : 1)
        .forEach((card, at) => wastes[at % wastes.length].push(card));
  }
  return true;
}

const SOME_HOUSE_GAMES = ['relaxed/stock:three,cover:yes', 'triangle/stock:closed,redeals:any,cover:yes'];

describe.each([...GAME_IDS, ...SOME_HOUSE_GAMES])('%s', (key) => {
  const { rules } = parseGameKey(key).value;
  const forGames = (numRuns, check) =>
    fc.assert(
      fc.property(fc.nat(), fc.nat(), (number, seed) =>
        check(randomGame(deal(rules, numberedDeck(number)), seed)),
      ),
      { seed: 13, numRuns },
    );

  test('52 cards are always accounted for', () => {
    forGames(6, ({ positions }) => {
      for (const { board, stock, wastes, removed } of positions) {
        expect([...board.filter(Boolean), ...stock, ...wastes.flat(), ...removed].sort().join()).toBe(
          PACK.toSorted().join(),
        );
      }
    });
  });

  test('the searches’ successors are the positions that the reducer gives', () => {
    forGames(4, ({ positions }) => {
      for (const position of positions)
        expect(successors(position)).toEqual(
          legalMoves(position).map((move) => ({ move, next: play(position, move) })),
        );
    });
  });

  test('one undo restores the exact state before any move, and redo the one after', () => {
    forGames(2, ({ positions, moves }) => {
      let history = replay(runOn(positions[0]), []);
      for (const move of moves) {
        const before = JSON.stringify(current(history));
        history = push(history, move);
        expect(JSON.stringify(current(undo(history)))).toBe(before);
        expect(current(redo(undo(history)))).toBe(current(history));
      }
    });
  });

  test('a covered or buried card is refused by every route', () => {
    forGames(1, ({ positions }) => {
      for (const position of positions.filter((_, index) => index % 20 === 0)) {
        const covered = position.board.filter(
          (card) =>
            card && coversOf(position, card).length > 0 && !coveringPairs(position).flat().includes(card),
        );
        for (const card of [
          ...covered,
          ...position.wastes.flatMap((waste) => waste.slice(0, -1)),
          ...position.stock.slice(1),
        ]) {
          expect(() => play(position, remove(card))).toThrow('Illegal move');
          expect(
            PACK.filter(
              (other) =>
                !refusalOf(position, remove(card, other)) || !refusalOf(position, remove(other, card)),
            ),
          ).toEqual([]);
          const history = replay(runOn(position), []);
          expect(
            PACK.filter((selected) => applyInput({ history, selected }, { kind: 'pick', card }).history),
          ).toEqual([]);
          expect(legalMoves(position).filter((move) => move.cards?.includes(card))).toEqual([]);
        }
      }
    });
  });

  test('stuck and dead end agree with brute force', () => {
    let stuckGames = 0;
    forGames(20, ({ positions }) => {
      for (const position of positions.filter((each) => !isWon(each))) {
        const { stock, wastes, redealsLeft } = position;
        const canTurn = rules.stock !== 'refill' && stock.length > 0;
        const canRedeal = wastes.flat().length > 0 && redealsLeft > 0 && redealsLeft < Infinity;
        const stuck = !canTurn && !canRedeal && !fitsOnSomePass(position);
        expect([outcomeOf(position) === 'stuck', isDeadEnd(position)]).toEqual([
          stuck,
          !stuck && !fitsOnSomePass(position),
        ]);
        stuckGames += Number(stuck);
      }
    });
    expect(stuckGames).toBeGreaterThan(2);
  });
});
