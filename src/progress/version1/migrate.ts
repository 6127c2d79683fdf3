/** Reads what the first release stored or exported. */
import type * as v from 'valibot';
import { GAMES, GAME_IDS, type Game } from '../../engine/games';
import { deal } from '../../engine/position';
import { parseDeck } from '../../notation/cards';
import { beginAttempt, type Attempt } from '../attempt';
import { NO_PROGRESS, cardsKey, mergeProgress, type Progress } from '../progress';
import { NO_RESULTS } from '../results';
import { salvage } from '../salvage';
import { MAX_MOVES, countMoves, restoreAttempt, saveAttempt } from '../savedAttempt';
import type { Records } from '../saveFormat';
import type { Choices } from '../settings';
import { resultsFrom } from './results';
import { OldGame, OldLast, OldSettings, OldStats, type OldAttempt } from './schemas';

/** Stamps from before any real one, in the order in which the attempts are to be offered. */
const OPENED = { takenBack: 1, daily: 2, game: 3, last: 4 };

function attemptFrom(game: Game, old: OldAttempt, openedAt: number): Attempt | null {
  const { id, source, moves, cursor, restartedFrom, entry, aided, winnable } = old;
  const start = deal(game.rules, parseDeck(old.deck)!);
  const kind = source.kind === 'deal' ? 'chosen' : source.kind === 'daily' ? 'daily' : 'link';
  const begun = saveAttempt(beginAttempt(id, game, kind, { source, start, winnable }));
  if (countMoves(moves) > MAX_MOVES) return null;
  const attempt = restoreAttempt({ ...begun, play: { ...begun.play, moves, cursor, restartedFrom } });
  if (!attempt) return null;
  const counted = entry?.result === 'won';
  const isOver = entry && (counted || saveAttempt(attempt).play.outcome === 'won');
  const aids = { hinted: aided, undone: aided };
  return {
    ...attempt,
    ...aids,
    ms: old.ms,
    started: entry !== null,
    watched: old.shown,
    win: isOver ? { score: entry.score, moves: entry.moves, ms: entry.ms, ...aids, counted } : null,
    bests: entry?.bests ?? [],
    streakTurns: Number(entry?.result === 'stuck'),
    openedAt,
    // Play in a tab of the old release outranks the earlier copy, and any play in this release outranks both.
    movedAt: old.ms + countMoves(moves),
  };
}

const progressWith = (attempt: Attempt): Progress => ({
  ...NO_PROGRESS,
  attempts: { [attempt.id]: saveAttempt(attempt) },
  watched: attempt.watched ? { [cardsKey(attempt.history.start)]: 1 } : {},
});

function choicesFrom(
  { winnableOnly = true, ...rest }: v.InferOutput<typeof OldSettings>,
  at: number,
): Choices {
  const settings = { ...rest, deals: winnableOnly ? 'winnable' : 'any' };
  return Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, { value, at }]));
}

/** `known` is the progress that it will be merged with. `damaged` names the records not read whole. */
export function migrate(records: Records, known: Progress): { progress: Progress; damaged: string[] } {
  const damaged = new Set(records.keys());
  function read<T>(name: string, schema: v.GenericSchema<unknown, T>): T | null {
    if (!records.has(name)) return null;
    const salvaged = salvage(schema, records.get(name));
    if (!salvaged.damaged) damaged.delete(name);
    return salvaged.value;
  }

  const settings = read('settings', OldSettings);
  const last = read('last', OldLast);
  // Whoever played the first release had winnable deals unless they chose otherwise, and keeps them.
  let progress = { ...NO_PROGRESS, settings: settings ? choicesFrom(settings, 1) : choicesFrom({}, 0) };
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
        const left = { id: before.id, streak, ended: streak > 0 ? [before.id] : [] };
        attempt = { ...attempt, left, movedAt: before.movedAt + 1 };
      }
      for (const each of [before, attempt]) if (each) progress = mergeProgress(progress, progressWith(each));
    }
    const results = stats && { [id]: resultsFrom(stats, known.results[id] ?? NO_RESULTS, ended) };
    if (results) progress = mergeProgress(progress, { ...NO_PROGRESS, results });
  }
  return { progress, damaged: [...damaged] };
}
