/** Reads what storage version 1 stored or exported. Each game had two saved attempts: `game:ID` and `daily:ID`. */
import * as v from 'valibot';
import { GAMES, GAME_IDS, type Game } from '../../engine/games';
import { deal } from '../../engine/position';
import { parseDeck } from '../../notation/cards';
import { runOn } from '../../play/run';
import {
  beginAttempt,
  cardsKey,
  outcomeNow,
  playOf,
  recordOf,
  restoreAttempt,
  type Attempt,
} from '../attempt';
import { NO_PROGRESS, mergeProgress, type NamedRecords, type Progress } from '../progress';
import { NO_EARLIER } from '../records/earlier';
import { MAX_MOVES, countMoves } from '../savedAttempt';
import { Count, DeckText, Id, count, salvage } from '../schemas';
import { SourceSchema } from '../ways';
import { OldEntry, OldStats, asVersion2 } from './version1Results';
import { resultsFrom, settingsFrom, type Migrated } from './version2';

const OldAttempt = v.object({
  id: Id,
  source: SourceSchema,
  deck: DeckText,
  moves: v.string(),
  cursor: Count,
  restartedFrom: Count,
  ms: count,
  /** A hint or an undo was used: it does not say which. */
  aided: v.boolean(),
  shown: v.boolean(),
  winnable: v.nullable(v.boolean()),
  /** Null before the first move. */
  entry: v.nullable(OldEntry),
});

const OldGame = v.object({
  attempt: OldAttempt,
  /** The attempt and the streak that a new deal had just ended. */
  takeBack: v.nullish(v.object({ attempt: v.nullable(OldAttempt), streak: Count }), null),
});

const OldSettings = v.record(Id, v.union([v.string(), v.boolean()]));
const OldLast = v.object({ game: v.string(), daily: v.boolean() });

/** Stamps from before any real one, in the order in which the attempts are to be offered. */
const OPENED = { takenBack: 1, daily: 2, game: 3, last: 4 };

function attemptFrom(game: Game, old: v.InferOutput<typeof OldAttempt>, openedAt: number): Attempt | null {
  const { id, source, moves, cursor, restartedFrom, entry, aided, winnable } = old;
  const start = runOn(deal(game.rules, parseDeck(old.deck)!));
  const begun = recordOf(beginAttempt(id, game, { source, start, winnable, chosen: source.kind === 'deal' }));
  if (countMoves(moves) > MAX_MOVES) return null;
  const attempt = restoreAttempt({ ...begun, play: { ...begun.play, moves, cursor, restartedFrom } });
  if (!attempt) return null;
  const counted = entry?.result === 'won';
  const isOver = entry && (counted || outcomeNow(attempt) === 'won');
  const aids = { hinted: aided, undone: aided };
  return {
    ...attempt,
    ...aids,
    play: playOf(attempt.history),
    ms: old.ms,
    sent: true,
    started: entry !== null,
    watched: old.shown,
    win: isOver
      ? { at: 0, score: entry.score, moves: entry.moves, ms: entry.ms, ...aids, retried: false, counted }
      : null,
    bests: entry?.bests ?? [],
    streakTurns: Number(entry?.result === 'stuck'),
    countedEarlier: Number(!!entry) + Number(!!isOver),
    openedAt,
    // Of two copies the one played further wins, and any play in a later release outranks both.
    movedAt: old.ms + countMoves(moves),
  };
}

const recordsWith = (attempt: Attempt): Partial<Progress> => ({
  attempt: { [attempt.id]: recordOf(attempt) },
  watched: attempt.watched ? { [cardsKey(attempt.history.start.position)]: 1 } : {},
});

/** Whoever played the first release had winnable deals unless they chose otherwise, and keeps them. */
function choicesFrom(old: v.InferOutput<typeof OldSettings> | null): Progress {
  const { winnableOnly = true, ...rest } = old ?? {};
  const settings = Object.entries({ ...rest, deals: winnableOnly ? 'winnable' : 'any' });
  return settingsFrom(
    Object.fromEntries(settings.map(([name, value]) => [name, { value, at: old ? 1 : 0 }])),
  );
}

/** `known` is the progress that it will be merged with. */
export function fromVersion1(records: NamedRecords, known: Progress): Migrated {
  const damaged = new Set(records.keys());
  function read<T>(name: string, schema: v.GenericSchema<unknown, T>): T | null {
    if (!records.has(name)) return null;
    const salvaged = salvage(schema, records.get(name));
    if (!salvaged.damaged) damaged.delete(name);
    return salvaged.value;
  }

  const last = read('last', OldLast);
  const parts: Partial<Progress>[] = [choicesFrom(read('settings', OldSettings))];
  for (const id of GAME_IDS) {
    const stats = read(`stats:${id}`, OldStats);
    let ended: { id: string; streak: number } | undefined;
    for (const place of ['daily', 'game'] as const) {
      const old = read(`${place}:${id}`, OldGame);
      if (!old) continue;
      const isLast = last?.game === id && last.daily === (place === 'daily');
      let attempt = attemptFrom(GAMES[id], old.attempt, OPENED[isLast ? 'last' : place]);
      let before = old.takeBack?.attempt && attemptFrom(GAMES[id], old.takeBack.attempt, OPENED.takenBack);
      if (!attempt || (old.takeBack?.attempt && !before)) damaged.add(`${place}:${id}`);
      if (attempt && before && !before.win) {
        const streak = stats?.streak === 0 && !ended ? old.takeBack!.streak : 0;
        if (streak > 0) ended = { id: before.id, streak };
        before = { ...before, streakTurns: 1 };
        const givenUp = { id: before.id, streak, ended: streak > 0 ? [before.id] : [] };
        attempt = { ...attempt, givenUp, movedAt: before.movedAt + 1 };
      }
      for (const each of [before, attempt]) if (each) parts.push(recordsWith(each));
    }
    const results = stats && asVersion2(stats, known.earlier[id] ?? NO_EARLIER, ended);
    if (results) parts.push(resultsFrom(id, results));
  }
  return { progress: mergeProgress(NO_PROGRESS, ...parts), damaged: [...damaged] };
}
