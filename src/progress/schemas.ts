/** What stored data must look like. `docs/storage.md` describes it; a change here needs a migration. */
import * as v from 'valibot';
import { LEVELS } from '../coach/levels';
import { MAX_DEAL } from '../engine/shuffle';
import { parseDeck } from '../notation/cards';
import { isDate } from '../notation/dates';
import { gameKey, parseGameKey } from '../notation/rules';
import { BESTS, KINDS } from './attempt';
import { STATUSES } from './results';
import { MAX_MOVES, countMoves } from './savedAttempt';

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Id = v.pipe(
  v.string(),
  v.regex(/^[\w-]{1,40}$/),
  v.check((id) => !(id in {})),
);
export const DeckText = v.pipe(
  v.string(),
  v.check((text) => parseDeck(text) !== null),
);
export const Month = v.pipe(v.string(), v.regex(/^\d{4}-\d\d$/));
const Day = v.pipe(v.string(), v.check(isDate));
const Level = v.nullable(v.picklist(LEVELS));
const Par = v.nullable(v.object({ moves: Count, proved: v.boolean() }));
const PositionText = v.pipe(v.string(), v.regex(/^[\w,/-]{4,200}$/));

export function isGameKey(key: string): boolean {
  const game = parseGameKey(key);
  return game.ok && gameKey(game.value) === key;
}

export const Source = v.variant('kind', [
  v.object({ kind: v.literal('deal'), deal: v.pipe(Count, v.maxValue(MAX_DEAL)) }),
  v.object({ kind: v.literal('daily'), date: Day }),
  v.object({ kind: v.literal('deck'), deck: DeckText }),
  v.object({ kind: v.literal('position'), position: PositionText }),
]);

/** A field that a damaged record can do without; see `salvage`. */
export const count = v.optional(Count, 0);
export const best = v.nullish(Count, null);
const flag = v.optional(v.boolean(), false);
const named = <T extends v.GenericSchema>(value: T) => v.optional(v.record(v.string(), value), {});

const figures = { score: Count, moves: Count, ms: Count };
const aids = { hinted: v.boolean(), undone: v.boolean() };

export const AttemptSchema = v.object({
  id: Id,
  game: v.pipe(v.string(), v.check(isGameKey)),
  kind: v.picklist(KINDS),
  source: Source,
  start: PositionText,
  play: v.object({
    moves: v.pipe(
      v.string(),
      v.check((moves) => countMoves(moves) <= MAX_MOVES),
    ),
    cursor: Count,
    restartedFrom: count,
    outcome: v.picklist(['playing', 'stuck', 'won']),
    score: count,
  }),
  winnable: v.nullish(v.boolean(), null),
  level: v.optional(Level, null),
  par: v.optional(Par, null),
  ms: count,
  started: v.boolean(),
  ...aids,
  watched: v.boolean(),
  win: v.nullable(v.object({ ...figures, ...aids, counted: v.boolean() })),
  bests: v.optional(v.array(v.picklist(BESTS)), []),
  streakTurns: count,
  left: v.nullish(v.object({ id: Id, streak: Count, ended: v.array(Id) }), null),
  putDown: v.nullish(Id, null),
  openedAt: count,
  movedAt: count,
});

const stamped = { id: Id, at: Count, device: Id };

const GameEvent = v.variant('kind', [
  v.object({ kind: v.literal('played'), ...stamped, level: v.optional(Level, null), winnable: flag }),
  v.object({
    kind: v.literal('won'),
    ...stamped,
    ...figures,
    ...aids,
    level: v.optional(Level, null),
    par: v.optional(Par, null),
    date: v.nullable(Day),
  }),
  v.object({ kind: v.literal('ended'), ...stamped, turn: Count }),
]);

const DeviceTotals = v.object({
  through: count,
  played: count,
  wins: count,
  cleanWins: count,
  winnable: count,
  stars: count,
  bestMs: best,
  fewestMoves: best,
  playedByLevel: named(Count),
  winsByLevel: named(Count),
  overPar: named(Count),
  days: v.optional(v.record(Month, v.pipe(v.string(), v.regex(/^[0-3]{31}$/))), {}),
});

const Entry = v.object({
  id: Id,
  at: Count,
  source: Source,
  status: v.picklist(STATUSES),
  level: Level,
  stars: v.pipe(Count, v.maxValue(3)),
  ...figures,
});

export const ResultsSchema = v.object({
  events: named(GameEvent),
  totals: named(DeviceTotals),
  streak: v.optional(v.object({ length: count, longest: count, at: count }), {}),
  longestStreak: count,
  bestScore: count,
  recent: named(Entry),
});

export const ChoicesSchema = v.record(v.string(), v.object({ value: v.unknown(), at: Count }));
export const MarksSchema = v.record(v.string(), Count);
