import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BEST_NAMES } from '../../src/progress/savedAttempt';
import { NO_PROGRESS, mergeProgress, readRecord } from '../../src/progress/progress';
import { NO_SUM, byEventName } from '../../src/progress/records/earlier';
import { gather, packResults, unpackResults } from '../../src/progress/records/results';
import { RECORD_TYPES } from '../../src/progress/records/types';
import { statsOf } from '../../src/progress/stats';

// Few values, so that copies often tie.
const small = fc.nat(3);
const flag = fc.boolean();
const maybe = (arbitrary) => fc.option(arbitrary, { freq: 2 });
const oneOf = fc.constantFrom;
const record = (fields) => fc.record(fields, { noNullPrototype: true });
const id = oneOf('a', 'b', 'c');
const level = oneOf(null, 'easy', 'expert');
const par = maybe(record({ moves: small, proved: flag }));
const source = oneOf({ kind: 'deal', deal: 1 }, { kind: 'daily', date: '2026-01-01' });
const figures = { score: small, moves: small, ms: small };
const aids = { hinted: flag, undone: flag };

const result = record({
  id,
  at: small,
  played: flag,
  winnable: flag,
  level,
  stars: small,
  clean: flag,
  firstTry: flag,
  overPar: maybe(small),
  streakTurns: small,
  endedAt: small,
}).map((each) => ({
  ...each,
  firstTry: each.firstTry && each.stars > 1,
  endedAt: each.streakTurns && each.endedAt,
}));

const stamped = { id, at: small, device: id };
const event = fc.oneof(
  record({ kind: oneOf('played'), ...stamped, level, winnable: flag }),
  record({ kind: oneOf('won'), ...stamped, ...figures, ...aids, level, par }),
  record({ kind: oneOf('ended'), ...stamped, turn: small }),
);
const sum = record({ through: small, played: small, wins: small, bestMs: maybe(small) }).map((some) => ({
  ...NO_SUM,
  ...some,
  winsByLevel: some.wins ? { easy: some.wins } : {},
}));

const naming = { name: oneOf('', 'Ann', 'Anna', 'Bo'), namedAt: small };
const gameResult = record({
  line: oneOf('A', 'B'),
  won: flag,
  moves: small,
  short: small,
  seconds: small,
  aided: flag,
});
const meritIn = ({ won, aided, moves, short }) => (won ? 20 + 10 * !aided - moves : 10 - short);

const statsWith = (part) => statsOf(mergeProgress(NO_PROGRESS, part), 'relaxed');

/** For each type: a key, its records, and the figures of one that no merge may lower. */
const SAMPLES = {
  results: {
    key: 'relaxed 1',
    value: fc.array(result, { minLength: 1, maxLength: 3 }).map((all) => packResults(gather(all).values())),
    figures(value) {
      const { played, wins, stars, cleanWins } = statsWith({ results: { 'relaxed 1': value } });
      return [played, wins, stars, cleanWins];
    },
  },
  earlier: {
    key: 'relaxed',
    value: record({
      events: fc.array(event, { maxLength: 4 }).map(byEventName),
      totals: fc.dictionary(id, sum, { noNullPrototype: true }),
      streak: record({ length: small, longest: small, at: small }),
    }),
    figures: ({ events, totals }) => [
      Object.keys(events).length,
      ...['a', 'b', 'c'].flatMap((device) => [totals[device]?.played ?? 0, totals[device]?.wins ?? 0]),
    ],
  },
  bests: {
    key: 'relaxed',
    value: record({ score: small, ms: maybe(small), moves: maybe(small), streak: small }),
    figures: ({ score, ms, moves, streak }) => [score, -(ms ?? 9), -(moves ?? 9), streak],
  },
  days: {
    key: 'goal 2026-01',
    value: fc.array(small, { minLength: 31, maxLength: 31 }).map((digits) => digits.join('')),
    figures: (digits) => [...digits].map(Number),
  },
  stars: { key: 'journey-1', value: small, figures: (stars) => [stars] },
  recent: {
    key: 'a',
    value: record({
      id: oneOf('a'),
      game: oneOf('relaxed'),
      at: small,
      source,
      status: oneOf('playing', 'left', 'won'),
      level,
      stars: small,
      ...figures,
    }),
    figures: ({ stars }) => [stars],
  },
  attempt: {
    key: 'a',
    value: record({
      id: oneOf('a'),
      game: oneOf('relaxed'),
      source,
      chosen: flag,
      rematch: flag,
      boards: oneOf(['--/--/--/0']),
      goal: oneOf(null),
      play: record({
        moves: oneOf('', 'turn'),
        cursor: small,
        restartedFrom: small,
        outcome: oneOf('playing', 'won'),
        score: small,
      }),
      winnable: maybe(flag),
      level,
      par,
      ms: small,
      started: flag,
      ...aids,
      retried: flag,
      restarts: small,
      solved: flag,
      task: maybe(record({ place: id, move: oneOf('turn', 'Kd'), answered: flag })),
      taskAt: small,
      watched: flag,
      win: maybe(record({ at: small, ...figures, ...aids, retried: flag, counted: flag })),
      bests: fc.subarray([...BEST_NAMES]),
      streakTurns: small,
      endedAt: small,
      givenUp: maybe(record({ id, streak: small, ended: fc.array(id, { maxLength: 1 }) })),
      interrupted: maybe(id),
      revision: small,
      trail: fc.dictionary(id, small, { noNullPrototype: true }),
      left: flag,
      sent: flag,
      countedEarlier: small,
      dealtAt: small,
      openedAt: small,
      movedAt: small,
    }),
    figures: ({ revision, win, ms, started, hinted }) => [
      win ? Infinity : revision,
      !!win,
      !!win?.counted,
      ms,
      started,
      hinted,
    ],
  },
  ended: { key: 'a', value: fc.tuple(fc.nat(1), small, small), figures: ([won]) => [won] },
  loss: {
    key: 'a',
    value: record({ game: oneOf('relaxed'), position: oneOf('--/--/--/0'), at: small, solved: flag }).map(
      (loss) => readRecord('loss:a', loss).value,
    ),
    figures: ({ solved }) => [solved],
  },
  watched: { key: 'a', value: small, figures: (at) => [at] },
  own: {
    key: 'a',
    value: record({ result: gameResult, at: small }),
    figures: ({ result }) => [meritIn(result)],
  },
  rival: {
    key: 'a-1',
    value: record({
      removals: fc.nat(1),
      signed: maybe(
        record({
          player: record({ ...naming, ids: fc.subarray([1, 2, 3], { minLength: 1 }) }),
          result: gameResult,
        }),
      ),
    }),
    // Only a removal takes a result away.
    figures: ({ removals, signed }) => [100 * removals + (signed ? meritIn(signed.result) : 0)],
  },
  me: { key: '1', value: record(naming), figures: ({ namedAt }) => [namedAt] },
  learnt: { key: 'pair', value: small, figures: (count) => [count] },
  setting: {
    key: 'theme',
    value: record({ value: oneOf('dark', 'light', true), at: small }),
    figures: ({ at }) => [at],
  },
  unknown: {
    key: 'a',
    value: fc.oneof(small, fc.array(small), record({ one: small })),
    figures: (value) => [JSON.stringify(value).length],
  },
};

const holds = (...args) => fc.assert(fc.property(...args), { seed: 18, numRuns: 300 });

describe.each(Object.entries(RECORD_TYPES))('records of %s', (name, { merge }) => {
  const { key, value, figures } = SAMPLES[name];

  test('merge to the same in any order, in any grouping and any number of times', () => {
    holds(value, value, value, (a, b, c) => {
      expect(merge(a, b)).toEqual(merge(b, a));
      expect(merge(merge(a, b), c)).toEqual(merge(a, merge(b, c)));
      expect(merge(a, structuredClone(a))).toEqual(a);
      expect(merge(merge(a, b), b)).toEqual(merge(a, b));
    });
  });

  test('lose nothing by merging, and are read back as they were stored', () => {
    holds(value, value, (a, b) => {
      const merged = merge(a, b);
      expect(figures(a).filter((figure, at) => figure > figures(merged)[at])).toEqual([]);
      const stored = JSON.parse(JSON.stringify(merged));
      expect(readRecord(`${name}:${key}`, stored)).toEqual({ value: merged, damaged: false });
    });
  });
});

test('results are unpacked as they were packed', () => {
  holds(fc.array(result, { minLength: 1 }), fc.maxSafeNat(), (some, time) => {
    const late = some.map((each) => ({ ...each, at: each.at * (time % 2e12) }));
    expect(unpackResults(packResults(gather(late).values()))).toEqual(gather(late));
  });
});
