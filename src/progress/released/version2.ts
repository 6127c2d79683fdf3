/** Reads what storage version 2 stored or exported. */
import * as v from 'valibot';
import { COURTS, COURTS_TO_LEARN, POINTERS } from '../../coach/lessons';
import { isGameId } from '../../engine/games';
import { isDate } from '../../notation/dates';
import { restoreAttempt } from '../attempt';
import { NO_PROGRESS, mergeProgress, type NamedRecords, type Progress } from '../progress';
import { NO_BESTS } from '../records/bests';
import { MonthDigits, dayWon, daysKey } from '../records/days';
import { EVENTS, EarlierSchema, SumSchema, byEventName, type EarlierEvent } from '../records/earlier';
import { LOSSES, lossRecord } from '../records/losses';
import { EntrySchema } from '../records/recent';
import { resultOfWin } from '../records/results';
import { ChoiceSchema } from '../records/settings';
import { AttemptSchema, type SavedAttempt } from '../savedAttempt';
import { Count, Day, Id, Month, PositionText, count, isGameKey, named, salvage } from '../schemas';
import { filterByName } from '../values';

export interface Migrated {
  readonly progress: Progress;
  /** The names of the records that could not be read whole. */
  readonly damaged: string[];
}

const OldAttempt = v.object({
  ...v.omit(AttemptSchema, ['boards', 'goal']).entries,
  kind: v.picklist(['chosen', 'link', 'daily']),
  start: PositionText,
  left: AttemptSchema.entries.givenUp,
  putDown: AttemptSchema.entries.interrupted,
});

const OldResults = v.object({
  events: named(
    v.variant('kind', [
      EVENTS.played,
      EVENTS.ended,
      v.object({ ...EVENTS.won.entries, date: v.nullable(Day) }),
    ]),
  ),
  totals: named(v.object({ ...SumSchema.entries, days: v.optional(v.record(Month, MonthDigits), {}) })),
  streak: EarlierSchema.entries.streak,
  longestStreak: count,
  bestScore: count,
  recent: named(v.omit(EntrySchema, ['game'])),
});

export type OldResults = v.InferOutput<typeof OldResults>;

const OldChoices = v.record(Id, ChoiceSchema);
export const OldMarks = v.record(Id, Count);

/** These were settings, so one device's list replaced another's. */
const NotSettings = v.object({
  puzzles: v.fallback(
    v.object({ losses: v.array(v.object({ game: v.string(), position: v.string() })), solvedOn: v.string() }),
    { losses: [], solvedOn: '' },
  ),
  welcomed: v.fallback(v.boolean(), false),
  learnt: v.fallback(v.array(Id), []),
  courtsPaired: v.fallback(Count, 0),
});

function attemptFrom({
  kind,
  start,
  left,
  putDown,
  ...rest
}: v.InferOutput<typeof OldAttempt>): SavedAttempt {
  return {
    ...rest,
    boards: [start],
    goal: null,
    chosen: kind === 'chosen',
    left: false,
    givenUp: left,
    interrupted: putDown,
    countedEarlier: Number(rest.started) + Number(!!rest.win),
  };
}

export function resultsFrom(game: string, old: OldResults): Progress {
  const events = Object.values(old.events);
  const wins = events.filter((event) => event.kind === 'won');
  const sums = Object.values(old.totals);
  const bests = [
    { ...NO_BESTS, score: old.bestScore, streak: old.longestStreak },
    ...sums.map(({ bestMs, fewestMoves }) => ({ ...NO_BESTS, ms: bestMs, moves: fewestMoves })),
    ...wins
      .filter(({ hinted }) => !hinted)
      .map(({ score, ms, moves }) => ({ ...NO_BESTS, score, ms, moves })),
  ];
  const { totals, streak } = old;
  const earlier = v.parse(EarlierSchema, { events: byEventName(events as EarlierEvent[]), totals, streak });
  const recent = Object.values(old.recent);
  return mergeProgress(
    NO_PROGRESS,
    {
      earlier: { [game]: earlier },
      recent: Object.fromEntries(recent.map((line) => [line.id, { ...line, game }])),
    },
    ...bests.map((each) => ({ bests: { [game]: each } })),
    ...(isGameId(game)
      ? [
          ...wins.flatMap((win) => (win.date ? dayWon(game, win.date, resultOfWin(win, win.par).stars) : [])),
          ...sums.flatMap(({ days }) =>
            Object.entries(days).map(([month, digits]) => ({ days: { [daysKey(game, month)]: digits } })),
          ),
        ]
      : []),
  );
}

export function settingsFrom(choices: v.InferOutput<typeof OldChoices>): Progress {
  const values = Object.fromEntries(Object.entries(choices).map(([name, { value }]) => [name, value]));
  const { puzzles, welcomed, learnt, courtsPaired } = v.parse(NotSettings, values);
  const lessons = Object.fromEntries([...learnt, ...(welcomed ? POINTERS : [])].map((lesson) => [lesson, 1]));
  const courts = welcomed ? COURTS_TO_LEARN : courtsPaired;
  const losses = puzzles.losses.map((loss, at) => ({ ...loss, at, solved: false }));
  return mergeProgress(
    NO_PROGRESS,
    {
      setting: filterByName(choices, (_, name) => !(name in NotSettings.entries)),
      learnt: { ...lessons, ...(courts > 0 && { [COURTS]: courts }) },
    },
    isDate(puzzles.solvedOn) ? dayWon('puzzle', puzzles.solvedOn, 1) : {},
    ...losses
      .filter((loss) => v.is(LOSSES.schema, loss))
      .map((loss) => lossRecord(v.parse(LOSSES.schema, loss))),
  );
}

export function fromVersion2(records: NamedRecords): Migrated {
  const damaged: string[] = [];
  const parts = [...records].map(([name, data]): Partial<Progress> => {
    function read<T>(schema: v.GenericSchema<unknown, T>, convert: (old: T) => Partial<Progress> | null) {
      const salvaged = salvage(schema, data);
      const part = salvaged.value && convert(salvaged.value);
      if (salvaged.damaged || !part) damaged.push(name);
      return part ?? {};
    }
    const game = name.replace(/^results:/, '');
    if (name === 'settings') return read(OldChoices, settingsFrom);
    if (name === 'watched') return read(OldMarks, (watched) => ({ watched }));
    if (name === 'migrated') return {};
    if (game !== name && isGameKey(game)) return read(OldResults, (old) => resultsFrom(game, old));
    return read(OldAttempt, (old) => {
      const attempt = attemptFrom(old);
      return (
        (name === `attempt:${old.id}` && restoreAttempt(attempt) && { attempt: { [old.id]: attempt } }) ||
        null
      );
    });
  });
  return { progress: mergeProgress(NO_PROGRESS, ...parts), damaged };
}
