import { describe, expect, test } from 'vitest';
import { BOARDS } from '../../src/engine/boards';
import { GAMES } from '../../src/engine/games';
import { REDEAL, TURN, refusalOf } from '../../src/engine/moves';
import { formatMove, parseMove } from '../../src/notation/moves';
import { formatDeck } from '../../src/notation/cards';
import { isDeadEnd, outcomeOf } from '../../src/engine/outcome';
import { deal, freeBoardCards } from '../../src/engine/position';
import { scoreOf } from '../../src/engine/score';
import { numberedDeck } from '../../src/engine/shuffle';
import { after, dealt, deckWith, legal, position } from '../support/positions';

describe('the deal', () => {
  test.each([
    [
      0,
      'Ks4s5hKhJc5s4h2s2d8h6s6hAc4cTdQhJh8d7cTs9dJs8s3dJdQd8cAdAhKcQs7dTc9c6d7h3s5c9s9hThKd3c3h2h5d4d6c2cAsQc7s',
    ],
    [
      1,
      '2sAcThAs5d9s2dJd6cJsKc2cJh4c3cTs6d7hQh8s8c4hKs4d3dAd9h3h9d5sQdQs6s5hAh8d3sQc9c4sTcTdKd7c6hKh7dJc7s8h5c2h',
    ],
    [
      12345,
      '6sAc9s4sQdJs8dAdJcTh3h5h8c6cAh6dJhAs4dQhTc6h8s7c7sKc9dTs9h8hTd7dQc2s2d3d7h3cJd3s5d2c5s4cKs9cQs4h5cKh2hKd',
    ],
    [
      4294967295,
      '9c9h3sQh4sJd3h8c9d2c8h5d8s6h5h6s2dTcAd3dAs5cQd6d8d7hKh7c4c2sAhKsThKc5sKd4hAcQsQc7d4d9s3c6cTsTdJc7s2hJsJh',
    ],
  ])('deal %i is permanent', (number, cards) => {
    expect(formatDeck(numberedDeck(number))).toBe(cards);
  });

  test.each([
    ['relaxed', 28, 23, 1, 7],
    ['unlimited', 28, 24, 0, 7],
    ['strict', 28, 23, 1, 7],
    ['triangle', 28, 23, 1, 1],
    ['cheops', 28, 23, 1, 7],
    ['thirteens', 10, 42, 0, 10],
    ['giza', 52, 0, 0, 15],
    ['kingtut', 28, 21, 3, 7],
    ['apophis', 28, 21, 3, 7],
  ])('%s has a board of %i, a stock of %i, a waste of %i and %i free', (id, ...sizes) => {
    const start = dealt(id, 1);
    expect(
      [start.board, start.stock, start.wastes.flat(), freeBoardCards(start)].map((cards) => cards.length),
    ).toEqual(sizes);
  });

  test('an inverted board has one cover at each edge and two inside', () => {
    expect(BOARDS.inverted.slots.slice(0, 7).map((slot) => slot.coveredBy)).toEqual([
      [7],
      [7, 8],
      [8, 9],
      [9, 10],
      [10, 11],
      [11, 12],
      [12],
    ]);
  });
});

describe('removing', () => {
  test('a king half covered stays', () => {
    expect(refusalOf(position('relaxed', { board: 'Kc 5d .', stock: '2c' }), parseMove('Kc'))).toBe(
      'not-free',
    );
  });

  test('a card does not pair with the one that covers it', () => {
    expect(legal(position('relaxed', { board: '8c 5d .', stock: '2c' }))).toEqual(['turn']);
  });

  test('the top of an open stock pairs with the board and with the waste; a closed one with neither', () => {
    const cards = { board: '5c', stock: '8d', waste: '5h' };
    expect(legal(position('relaxed', cards))).toEqual(['5c+8d', '5h+8d', 'turn']);
    expect(legal(position('unlimited', cards))).toEqual(['turn']);
  });

  test('Cheops pairs equal and neighbouring ranks, but no king alone or with an ace', () => {
    expect(legal(position('cheops', { board: '2c Kc Qd', stock: 'Ah', waste: 'Ks' }))).toEqual([
      'Kc+Ks',
      'Kc+Qd',
      'Ks+Qd',
      'turn',
    ]);
    expect(refusalOf(position('cheops', { board: '5c', stock: '2c' }), parseMove('5c+5c'))).toBe('no-match');
  });

  test('Thirteens refills the lowest slot first, in whatever order the pair is named', () => {
    const start = deal(GAMES.thirteens.rules, deckWith({ 2: '6c', 7: '7c', 10: 'Ah', 11: '2h' }));
    const next = after(start, '7c+6c');
    expect([next.board[2], next.board[7], next.stock.length, next.moves]).toEqual(['Ah', '2h', 40, 1]);
    expect(refusalOf(start, TURN)).toBe('no-turn');
  });

  test('a pair scores 10, a king 15 and a win 50 more', () => {
    const start = deal(GAMES.relaxed.rules, deckWith({ 21: '6c', 22: '7c', 23: 'Kd' }));
    expect(['turn', '6c+7c', '6c+7c Kd'].map((moves) => scoreOf(after(start, moves)))).toEqual([0, 10, 25]);
    expect(scoreOf(after(position('strict', { board: 'Kc' }), 'Kc'))).toBe(65);
    expect(scoreOf(after(position('cheops', { board: 'Kc', waste: 'Kd' }), 'Kc+Kd'))).toBe(60);
  });
});

describe('the newer games', () => {
  test('in Giza the last eight cards start free, and each covers the one eight before it', () => {
    expect(freeBoardCards(dealt('giza', 1)).slice(7)).toEqual(numberedDeck(1).slice(44));
    expect([28, 43].map((slot) => BOARDS.giza.slots[slot].coveredBy)).toEqual([[36], [51]]);
  });

  test('three at a turn leaves the third on top, and then what is left', () => {
    const start = position('kingtut', { board: '5c', stock: '2c 8d 3c 8h' });
    expect([legal(after(start, 'turn')), legal(after(start, 'turn turn'))]).toEqual([
      ['turn'],
      ['5c+8h', 'redeal'],
    ]);
  });

  test('three wastes pair with each other, and are gathered from the third', () => {
    const start = position('apophis', { board: '5c', stock: '6c 2d', waste: 'Ac 2c, 3c, 7c' });
    expect(legal(after(start, 'turn'))).toEqual(['6c+7c', 'redeal']);
    expect(after(start, 'turn redeal').stock).toEqual(['7c', '3c', '2d', 'Ac', '2c', '6c']);
  });

  test('under the house rule, a card pairs with its only cover', () => {
    expect(legal(position('relaxed/cover:yes', { board: '8c 5d .' }))).toEqual(['5d+8c']);
    expect(legal(position('relaxed/cover:yes', { board: '8c 5d 5h' }))).toEqual([]);
  });
});

describe('the redeal', () => {
  test('brings the cards round in the same order, and turns none', () => {
    const next = after(position('relaxed', { board: 'Ac', stock: '3c 4c', waste: '2c' }), 'turn turn redeal');
    expect(next).toMatchObject({ stock: ['2c', '3c', '4c'], wastes: [[]], redealsLeft: 1, moves: 3 });
  });

  test('works after the last stock card was paired away, with a waste of one', () => {
    const next = after(position('relaxed', { board: 'Ac 5c .', stock: '8d', waste: '2c' }), '5c+8d redeal');
    expect(next).toMatchObject({ stock: ['2c'], wastes: [[]] });
  });

  test('is refused with both piles empty, with cards in the stock, and when none is left', () => {
    const board = 'Ac 6c 7c';
    expect(refusalOf(position('relaxed', { board }), REDEAL)).toBe('no-redeal');
    expect(refusalOf(position('relaxed', { board, stock: '2c', waste: '3c' }), REDEAL)).toBe('no-redeal');
    expect(refusalOf(position('relaxed', { board, waste: '3c', redealsLeft: 0 }), REDEAL)).toBe('no-redeal');
  });
});

describe('the end', () => {
  test('an empty board wins Relaxed Pyramid but not Strict', () => {
    expect(['relaxed', 'strict'].map((id) => outcomeOf(position(id, { stock: '6c 7c' })))).toEqual([
      'won',
      'playing',
    ]);
  });

  test.each(['relaxed', 'unlimited'])('%s goes on while a match lies buried and a redeal is left', (id) => {
    const buried = position(id, { board: '5c', waste: '8d 2c 3c' });
    expect([outcomeOf(buried), isDeadEnd(buried)]).toEqual(['playing', false]);
  });

  test('with the same cards and no redeal the game is stuck', () => {
    expect(outcomeOf(position('relaxed', { board: '5c', waste: '8d 2c 3c', redealsLeft: 0 }))).toBe('stuck');
  });

  test('useless passes are a dead end, and end Unlimited Pyramid once its stock is empty', () => {
    expect(isDeadEnd(position('relaxed', { board: '5c', waste: '2c 3c' }))).toBe(true);
    const last = position('unlimited', { board: '5c', stock: '3c', waste: '2c' });
    expect([outcomeOf(last), outcomeOf(after(last, 'turn'))]).toEqual(['playing', 'stuck']);
  });
});

test('moves are written as they are read, and nothing else is read', () => {
  const moves = ['turn', 'redeal', 'Kd', '6c+7s'];
  expect(moves.map((text) => formatMove(parseMove(text)))).toEqual(moves);
  expect(['', 'kd', '6c+', '6c+7s+Kd', 'constructor'].map(parseMove)).toEqual([null, null, null, null, null]);
});
