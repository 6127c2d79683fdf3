import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PACK } from '../../src/engine/cards';
import { legalMoves, play, refusalOf, remove } from '../../src/engine/moves';
import { isDeadEnd, isWon, outcomeOf } from '../../src/engine/outcome';
import { coversOf } from '../../src/engine/position';
import { current, push, redo, replay, undo } from '../../src/progress/history';
import { readPick } from '../../src/progress/pick';
import { ALL_GAMES, dealt, randomGame } from '../support/positions';

/** The rules said again, as plainly as can be, with no help from the engine. */
function somethingFits({ game, board }, stock, waste) {
  const value = (card) => 'A23456789TJQK'.indexOf(card[0]) + 1;
  const free = board.filter(
    (card, slot) => card && game.board.slots[slot].coveredBy.every((cover) => !board[cover]),
  );
  const values = [...free, ...waste.slice(-1), ...stock.slice(0, game.stock === 'open' ? 1 : 0)].map(value);
  const fit = (a, b) => (game.match === 'thirteen' ? a + b === 13 : Math.abs(a - b) < 2);
  return values.some(
    (a, i) => (game.match === 'thirteen' && a === 13) || values.some((b, j) => i !== j && fit(a, b)),
  );
}

function fitsOnSomePass(position) {
  const { game, stock, waste, redealsLeft } = position;
  if (game.stock === 'refill') return somethingFits(position, [], []);
  const talon = [...waste, ...stock];
  const places = Array.from({ length: talon.length + 1 }, (_, place) => place);
  return places.some(
    (place) =>
      (place >= waste.length || redealsLeft > 0) &&
      somethingFits(position, talon.slice(place), talon.slice(0, place)),
  );
}

describe.each(ALL_GAMES)('$name', (game) => {
  const forGames = (numRuns, check) =>
    fc.assert(
      fc.property(fc.nat(), fc.nat(), (number, seed) => check(randomGame(dealt(game.id, number), seed))),
      { seed: 13, numRuns },
    );

  test('52 cards are always accounted for', () => {
    forGames(30, ({ positions }) => {
      for (const { board, stock, waste, removed } of positions) {
        expect([...board.filter(Boolean), ...stock, ...waste, ...removed].sort().join()).toBe(
          PACK.toSorted().join(),
        );
      }
    });
  });

  test('one undo restores the exact state before any move, and redo the one after', () => {
    forGames(8, ({ positions, moves }) => {
      let history = replay(positions[0], []);
      for (const move of moves) {
        const before = JSON.stringify(current(history));
        history = push(history, move);
        expect(JSON.stringify(current(undo(history)))).toBe(before);
        expect(current(redo(undo(history)))).toBe(current(history));
      }
    });
  });

  test('a covered or buried card is refused by every route', () => {
    forGames(3, ({ positions }) => {
      for (const position of positions.filter((_, index) => index % 5 === 0)) {
        const covered = position.board.filter((card) => card && coversOf(position, card).length > 0);
        for (const card of [...covered, ...position.waste.slice(0, -1), ...position.stock.slice(1)]) {
          expect(() => play(position, remove(card))).toThrow('Illegal move');
          expect(
            PACK.filter(
              (other) =>
                !refusalOf(position, remove(card, other)) || !refusalOf(position, remove(other, card)),
            ),
          ).toEqual([]);
          expect(PACK.filter((other) => readPick(position, other, card).kind === 'play')).toEqual([]);
          expect(legalMoves(position).filter((move) => move.cards?.includes(card))).toEqual([]);
        }
      }
    });
  });

  test('stuck and dead end agree with brute force', () => {
    let stuckGames = 0;
    forGames(60, ({ positions }) => {
      for (const position of positions.filter((each) => !isWon(each))) {
        const { stock, waste, redealsLeft } = position;
        const canTurn = game.stock !== 'refill' && stock.length > 0;
        const canRedeal = waste.length > 0 && redealsLeft > 0 && redealsLeft < Infinity;
        const stuck = !canTurn && !canRedeal && !fitsOnSomePass(position);
        expect([outcomeOf(position) === 'stuck', isDeadEnd(position)]).toEqual([
          stuck,
          !stuck && !fitsOnSomePass(position),
        ]);
        stuckGames += Number(stuck);
      }
    });
    expect(stuckGames).toBeGreaterThan(5);
  });
});
