import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stageOf } from '../../src/challenges/stages';
import { solveRun } from '../../src/coach/solveRun';
import { GAMES, withHouseRules } from '../../src/engine/games';
import { numberedDeck } from '../../src/engine/shuffle';
import { currentRun, playedMoves, push, replay } from '../../src/play/history';
import { movesIn, outcomeOfRun, sameRunMove } from '../../src/play/run';
import { formatRunMove, parseRunMove } from '../../src/progress/attempt';
import { cleanName } from '../../src/progress/records/rivals';
import { packBits } from '../../src/progress/rivals/bits';
import { writeLine } from '../../src/progress/rivals/line';
import { readResults } from '../../src/progress/rivals/link';
import { contestKey, gameOfResult } from '../../src/progress/rivals/results';
import { fingerprint } from '../../src/progress/values';
import { anyGame, contestOn, linkWith, signed } from '../support/results';

const seven = contestOn(7);
const stage = (number) => ({ game: stageOf(number).game, start: stageOf(number).run });
const hasEnded = (history) => outcomeOfRun(currentRun(history)) !== 'playing';
const faultOf = (fragment, contest = seven) => readResults(fragment, contest).error;
const gameOf = ({ start }, moves) =>
  replay(
    start,
    moves.split(' ').map((text) => ({ move: parseRunMove(text) })),
  );

/** With a sum that holds, whatever it says. */
const sealed = (cards, data) => `#rivals=1.${cards}.${data}.${fingerprint(`${cards}.${data}`).slice(-6)}`;

const WON =
  '4h+9c 9d+4c Ts+3c Ad+Qd 6d+7h turn 7s+6s turn 9h+4s 6h+7c 8d+5c turn Qs+Ac turn Jd+2s turn turn ' +
  '3h+Th 2c+Jh Qc+As 6c+7d Kd Ah+Qh 2h+Jc turn turn turn Ks 5d+8s Kh turn Kc redeal 8c+5s turn 3d+Tc ' +
  '3s+Td 4d+9s 2d+Js 8h+5h';
const LOST =
  '4h+9c 8d+5s turn Ts+3c 9h+4c turn Ad+Qd turn 9d+4s turn turn turn turn turn turn turn turn turn ' +
  'Qs+As turn turn 3h+Td 7d+6d turn turn turn Ks 8s+5d turn Kh turn turn Kc redeal turn 6s+7h 7s+6h ' +
  'turn turn turn turn turn Jd+2s Ah+Qc turn 2c+Jh turn turn Kd 2h+Jc turn turn redeal 6c+7c turn turn ' +
  '8c+5h turn turn turn 3s+Th turn turn';
const OVER_BOARDS = 'Kc Js+2h 4s+9h Jh+2d 9c+4d 8s+5s Kd next Kd 6h+7c 9h+4d As+Qh Kc';

describe('the format is permanent', () => {
  test.each([
    [
      '#rivals=1.til0.KAAAAD9zWUADWbdkAWIAWgA3gDrABB9CoAg_W9upr7_eAAAABIAAAAAAAAPWybQDNrdOT.5282c9',
      seven,
      [
        [[7, 4_000_000_000], 'Zoë 🐪', WON, { seconds: 263, aided: true, namedAt: 1_798_761_600 }],
        [9, '', LOST, { seconds: 61, namedAt: 0 }],
      ],
    ],
    ['#rivals=1.npdy.AAAAAAgAAAAIoLJVIZwAZFthb8.usmago', stage(71), [[1, '太郎', OVER_BOARDS, {}]]],
  ])('%s', (fragment, contest, games) => {
    const results = games.map(([id, name, moves, facts]) => signed(id, name, gameOf(contest, moves), facts));
    expect(linkWith('', contest, ...results)).toBe(fragment);
    expect(readResults(fragment, contest).value).toEqual(results);
  });
});

test.each([
  ...Object.values(GAMES).map((game) => [game.id, contestOn(3, game)]),
  ['house rules', contestOn(3, withHouseRules('relaxed', { cover: true, stock: 'three' }).value)],
  ['several boards', stage(71)],
  ['a limit on moves', { ...seven, start: { ...seven.start, goal: { kind: 'moves', target: 30 } } }],
])('any game of %s comes back move for move', (_, contest) => {
  const games = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => anyGame(contest, seed)).filter(hasEnded);
  const sent = games.map((game, id) => signed(id, `Player ${id}`, game));
  const read = readResults(linkWith('', contest, ...sent), contest).value;
  expect(read).toEqual(sent);
  for (const [at, game] of games.entries()) {
    const moves = playedMoves(gameOfResult(read[at].result, contest.start));
    expect(
      moves.filter((move, step) => !sameRunMove(move, game.steps[step].move)).map(formatRunMove),
    ).toEqual([]);
  }
});

describe('a link has little room', () => {
  const names = {
    emoji: '🐪'.repeat(24),
    wide: '漢'.repeat(24),
    'the highest code points': '\u{10fffd}'.repeat(24),
  };
  const address = `https://example.org/games/pyramid-solitaire/?game=relaxed&deck=${numberedDeck(7).join('')}`;

  /** It goes round the stock past many pairs, which is what costs bits. */
  function longGame({ start }) {
    let history = replay(start, []);
    while (history.cursor < 150) history = push(history, movesIn(currentRun(history)).at(-1));
    return solveRun(currentRun(history)).moves.reduce((game, move) => push(game, move), history);
  }
  const unlimited = contestOn(7, GAMES.unlimited);
  const boards = {
    ...seven,
    start: { ...seven.start, ahead: [3, 5].map((each) => contestOn(each).start.position) },
  };
  boards.start.goal = { kind: 'score', target: 9000 };
  function overBoards() {
    let history = replay(boards.start, []);
    while (!hasEnded(history)) history = push(history, movesIn(currentRun(history))[0]);
    return history;
  }
  const long = [
    [unlimited, longGame(unlimited)],
    [boards, overBoards()],
  ];

  test.each(Object.entries(names))('with names of %s, in long games', (_, name) => {
    for (const [contest, game] of long) {
      expect([game.cursor > 150, game.cursor <= 250]).toEqual([true, true]);
      const eight = [1, 2, 3, 4, 5, 6, 7, 8].map((id) => signed([id, id + 10, id + 20, id + 30], name, game));
      expect(linkWith('', contest, eight[0]).length).toBeLessThanOrEqual(200);
      const link = linkWith(address, contest, ...eight);
      expect(link.length).toBeLessThan(1000);
      expect(readResults(link.slice(address.length), contest).value).toHaveLength(8);
    }
  });

  test.each([names.emoji, names.wide])('eight names like %s arrive whole after ordinary games', (name) => {
    const eight = [1, 2, 3, 4, 5, 6, 7, 8].map((id) => signed(id, name, anyGame(seven, id)));
    const link = linkWith('https://example.org/play/?game=relaxed&deal=7', seven, ...eight);
    expect(readResults(new URL(link).hash, seven).value).toEqual(eight);
  });
});

describe('a bad fragment', () => {
  const good = linkWith(
    '',
    seven,
    signed(1, 'Ann', gameOf(seven, WON)),
    signed(2, 'Bo', gameOf(seven, LOST)),
  );
  const [, cards, data] = good.split('.');

  test('is called cut wherever it was cut, with or without an ellipsis', () => {
    for (let length = '#rivals='.length; length < good.length; length++)
      for (const end of ['', '…', '%E2%80%A6']) expect(faultOf(good.slice(0, length) + end)).toBe('cut');
  });

  test('is refused whichever character was changed or dropped', () => {
    for (let at = '#rivals=1.'.length; at < good.length; at++)
      for (const other of ['', 'x', '7', '%'].filter((each) => each !== good[at]))
        expect(['altered', 'cut']).toContain(faultOf(good.slice(0, at) + other + good.slice(at + 1)));
  });

  test.each([
    ['too-long', good + 'A'.repeat(2000), seven],
    ['altered', `${good}A`, seven],
    ['newer', good.replace('=1.', '=2.'), seven],
    ['other-cards', good, contestOn(8)],
    ['other-cards', good, contestOn(7, GAMES.strict)],
    ['other-cards', good, { ...seven, start: { ...seven.start, goal: { kind: 'moves', target: 99 } } }],
    [undefined, `${good}).`, seven],
  ])('is named: %s', (fault, fragment, contest) => expect(faultOf(fragment, contest)).toBe(fault));

  test('with a sound sum is refused if it takes a fourth of three pairs, or stops before the end', () => {
    const three = [...Array(40).keys()]
      .map((each) => contestOn(each))
      .find(({ start }) => movesIn(start).length === 4);
    const withMoves = (bits) => sealed(contestKey(three).slice(-4), packBits('0'.repeat(97) + bits));
    const line = writeLine(anyGame(three, 1));
    const faults = [line, `111${line}`, line.slice(0, 12)].map((bits) => faultOf(withMoves(bits), three));
    expect(faults).toEqual([undefined, 'illegal-move', 'illegal-move']);
  });

  test('never throws, and what it lets through is a whole game under a clean name', () => {
    const digit = fc.constantFrom(...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_');
    const mutated = fc
      .array(fc.tuple(fc.nat(data.length - 1), digit), { maxLength: 3 })
      .map((changes) =>
        changes.reduce((text, [at, to]) => text.slice(0, at) + to + text.slice(at + 1), data),
      );
    const anyData = fc.oneof(mutated, fc.string({ unit: digit, minLength: 1, maxLength: 300, size: 'max' }));
    const fragment = fc.oneof(
      anyData.map((each) => sealed(cards, each)),
      fc.string({ unit: 'binary' }).map((text) => `#rivals=${text}`),
    );
    const seen = new Set();
    fc.assert(
      fc.property(fragment, (text) => {
        const { error, value = [] } = readResults(text, seven);
        seen.add(error);
        for (const { player, result } of value) {
          const end = currentRun(gameOfResult(result, seven.start));
          expect([outcomeOfRun(end), end.position.moves]).toEqual([
            result.won ? 'won' : 'stuck',
            result.moves,
          ]);
          expect(cleanName(player.name)).toBe(player.name);
        }
      }),
      { seed: 29, numRuns: 600 },
    );
    expect([...seen]).toEqual(expect.arrayContaining([undefined, 'altered', 'illegal-move']));
  });
});

test.each([
  ['  Ann \n Lee ', 'Ann Lee'],
  ['<b>Ann</b>', '<b>Ann</b>'],
  ['\u202eAnn\u200f\u2066\0', 'Ann'],
  ['👩‍👩‍👧 می‌خواهم', '👩‍👩‍👧 می‌خواهم'],
  ['🐪'.repeat(30), '🐪'.repeat(24)],
  ['\u200b\u3164 \ud83d', ''],
])('the name %j is %j', (typed, name) => expect(cleanName(typed)).toBe(name));
