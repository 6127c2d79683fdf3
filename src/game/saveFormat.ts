import { GAME_NAMES } from '../game/words';
/** What is stored, record by record. `docs/storage.md` describes it; a change here needs a migration. */
import * as v from 'valibot';
import { PACK, isCard, type Deck } from '../engine/cards';
import { GAMES, GAME_IDS, type GameId } from '../engine/games';
import { formatMove, parseMove } from '../notation/moves';
import { formatDeck } from '../notation/cards';
import { deal } from '../engine/position';
import { MAX_DEAL } from '../engine/shuffle';
import type { Attempt, Source } from './attempt';
import { isDate } from './calendar';
import { replay } from './history';
import type { Seat, SeatName } from './seat';
import { SettingsSchema, type Settings } from './settings';
import { BESTS, RECENT, type Entry, type Stats } from './stats';

export const VERSION = 1;

export interface RecordType<T> {
  readonly key: string;
  /** For messages: `the statistics of Cheops`. */
  readonly title: string;
  encode(value: T): unknown;
  /** Throws unless the data is whole and valid. */
  decode(data: unknown): T;
}

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Id = v.pipe(v.string(), v.maxLength(40));
const DeckText = v.pipe(
  v.string(),
  v.length(PACK.length * 2),
  v.transform((text): Deck => text.split(/(?=[^cdhs])/).filter(isCard)),
  v.check((deck) => new Set(deck).size === PACK.length),
);

const SourceSchema = v.variant('kind', [
  v.object({ kind: v.literal('deal'), deal: v.pipe(Count, v.maxValue(MAX_DEAL)) }),
  v.object({ kind: v.literal('daily'), date: v.pipe(v.string(), v.check(isDate)) }),
  v.object({ kind: v.literal('deck'), deck: DeckText }),
]);

const EntrySchema = v.object({
  id: Id,
  source: SourceSchema,
  result: v.picklist(['playing', 'stuck', 'won']),
  score: Count,
  moves: Count,
  ms: Count,
  winnable: v.boolean(),
  bests: v.array(v.picklist(BESTS)),
});

const StatsSchema = v.object({
  played: Count,
  wins: Count,
  cleanWins: Count,
  winnable: Count,
  bestScore: Count,
  bestMs: v.nullable(Count),
  fewestMoves: v.nullable(Count),
  streak: Count,
  longestStreak: Count,
  recent: v.pipe(v.array(EntrySchema), v.maxLength(RECENT)),
  daysWon: v.record(v.pipe(v.string(), v.regex(/^\d{4}-\d\d$/)), Count),
});

const AttemptSchema = v.object({
  id: Id,
  source: SourceSchema,
  deck: DeckText,
  moves: v.string(),
  cursor: Count,
  restartedFrom: Count,
  ms: Count,
  aided: v.boolean(),
  shown: v.boolean(),
  winnable: v.nullable(v.boolean()),
  entry: v.nullable(EntrySchema),
});

const SeatSchema = v.object({
  lineage: Id,
  attempt: AttemptSchema,
  takeBack: v.nullable(
    v.object({ attempt: v.nullable(AttemptSchema), streak: Count, fromDaily: v.boolean() }),
  ),
});

/** Marks a king that was removed automatically. */
const AUTO = '*';

const encodeSource = (source: Source): unknown =>
  source.kind === 'deck' ? { ...source, deck: formatDeck(source.deck) } : source;
const encodeEntry = (entry: Entry): unknown => ({ ...entry, source: encodeSource(entry.source) });

const encodeAttempt = ({ history, source, deck, entry, ...rest }: Attempt): unknown => ({
  ...rest,
  game: undefined,
  source: encodeSource(source),
  deck: formatDeck(deck),
  moves: history.steps.map(({ move, auto }) => (auto ? AUTO : '') + formatMove(move)).join(' '),
  cursor: history.cursor,
  restartedFrom: history.restartedFrom,
  entry: entry && encodeEntry(entry),
});

function decodeAttempt(name: SeatName, saved: v.InferOutput<typeof AttemptSchema>): Attempt {
  const { moves, cursor, restartedFrom, ...rest } = saved;
  const steps = (moves === '' ? [] : moves.split(' ')).map((text) => {
    const auto = text.startsWith(AUTO);
    const move = parseMove(auto ? text.slice(1) : text);
    if (!move) throw new Error('Not a move');
    return { move, auto };
  });
  if (Math.max(cursor, restartedFrom) > steps.length) throw new Error('The cursor is past the last move');
  if ((saved.source.kind === 'daily') !== name.daily) throw new Error('The game is in the wrong seat');
  return {
    ...rest,
    game: GAMES[name.game],
    history: { ...replay(deal(GAMES[name.game].rules, saved.deck), steps), cursor, restartedFrom },
  };
}

export const seatRecord = (name: SeatName): RecordType<Seat> => ({
  key: `${name.daily ? 'daily' : 'game'}:${name.game}`,
  title: `the saved ${name.daily ? 'daily challenge' : 'game'} of ${GAME_NAMES[GAMES[name.game].id]}`,
  encode: ({ lineage, attempt, takeBack }) => ({
    lineage,
    attempt: encodeAttempt(attempt),
    takeBack: takeBack && { ...takeBack, attempt: takeBack.attempt && encodeAttempt(takeBack.attempt) },
  }),
  decode(data) {
    const { lineage, attempt, takeBack } = v.parse(SeatSchema, data);
    return {
      lineage,
      attempt: decodeAttempt(name, attempt),
      takeBack: takeBack && {
        ...takeBack,
        attempt: takeBack.attempt && decodeAttempt(name, takeBack.attempt),
      },
    };
  },
});

export const statsRecord = (game: GameId): RecordType<Stats> => ({
  key: `stats:${game}`,
  title: `the statistics of ${GAME_NAMES[GAMES[game].id]}`,
  encode: (stats) => ({ ...stats, recent: stats.recent.map(encodeEntry) }),
  decode: (data) => v.parse(StatsSchema, data),
});

export const SETTINGS_RECORD: RecordType<Settings> = {
  key: 'settings',
  title: 'the settings',
  encode: (settings) => settings,
  decode: (data) => v.parse(SettingsSchema, data),
};

export const LAST_SEAT_RECORD: RecordType<SeatName> = {
  key: 'last',
  title: 'the choice of game',
  encode: (name) => name,
  decode: (data) => v.parse(v.object({ game: v.picklist(GAME_IDS), daily: v.boolean() }), data),
};

/** Statistics and games in progress: what "Reset progress" clears. */
export const PROGRESS_RECORDS: readonly RecordType<unknown>[] = GAME_IDS.flatMap((game) => [
  statsRecord(game),
  seatRecord({ game, daily: false }),
  seatRecord({ game, daily: true }),
]);

export const ALL_RECORDS: readonly RecordType<unknown>[] = [
  SETTINGS_RECORD,
  LAST_SEAT_RECORD,
  ...PROGRESS_RECORDS,
];
