/** The lines of "Recent games", each under its attempt's id. They outlast the attempts' moves. */
import * as v from 'valibot';
import { starsOf } from '../../coach/stars';
import { GameKey, Id, Stamp, Stars, figures, level } from '../schemas';
import { filterByName, higher, memoised, olderThanLatest } from '../values';
import { SourceSchema } from '../ways';
import { isGivenUp, type SavedAttempt } from '../savedAttempt';
import { SEND } from './pieces';
import type { Progress, RecordType } from './types';

export const EntrySchema = v.object({
  id: Id,
  game: GameKey,
  at: Stamp,
  source: SourceSchema,
  /** `left` for a new deal, and not played since. */
  status: v.picklist(['playing', 'left', 'stuck', 'watched', 'won']),
  level,
  stars: Stars,
  ...figures,
});

export type Entry = Readonly<v.InferOutput<typeof EntrySchema>>;

/** For each game. */
const MOST_RECENT = 30;

const overLimit = memoised((all: Progress['recent']): string[] =>
  [...new Set(Object.values(all).map(({ game }) => game))].flatMap((game) =>
    olderThanLatest(
      filterByName(all, (entry) => entry.game === game),
      MOST_RECENT,
      ({ at }) => at,
    ),
  ),
);

export const RECENT: RecordType<Entry> = {
  key: Id,
  schema: EntrySchema,
  merge: (a, b) =>
    higher(a, b, ({ stars, moves, at, level }) => [stars, stars && -moves, at, level !== null]),
  limit: overLimit,
  pieces: (value) => [{ value, rank: SEND.rest, at: value.at }],
};

export function entryOf(attempt: SavedAttempt, at: number): Entry {
  const { id, game, source, level, win, play } = attempt;
  const { score, moves, ms } = win ?? { score: play.score, moves: play.cursor, ms: attempt.ms };
  const unwon = play.outcome !== 'playing' ? 'stuck' : isGivenUp(attempt) ? 'left' : 'playing';
  const status = win ? (win.counted ? 'won' : 'watched') : unwon;
  const stars = win?.counted ? starsOf(win, attempt.par) : 0;
  return { id, game, at, source, status, level, stars, score, moves, ms };
}
