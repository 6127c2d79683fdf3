/** An attempt as it is stored and listed: its moves are text, and are replayed only when it is opened. */
import { outcomeOf, type Outcome } from '../engine/outcome';
import { scoreOf } from '../engine/score';
import { formatMove, parseMove } from '../notation/moves';
import { formatPosition, parsePosition } from '../notation/position';
import { gameKey, parseGameKey } from '../notation/rules';
import type { Attempt, AttemptFacts } from './attempt';
import { current, replay, type History } from '../play/history';
import { higher, isEqual, memoised } from './values';

export const MAX_MOVES = 20_000;

/** Marks a king that was removed automatically. */
const AUTO = '*';

export interface SavedPlay {
  /** All moves, undone ones too, with spaces between. */
  readonly moves: string;
  readonly cursor: number;
  readonly restartedFrom: number;
  /** Of the position at the cursor, for lists. */
  readonly outcome: Outcome;
  readonly score: number;
}

export interface SavedAttempt extends AttemptFacts {
  /** See `gameKey`. */
  readonly game: string;
  readonly start: string;
  readonly play: SavedPlay;
}

const savePlay = memoised((history: History): SavedPlay => ({
  moves: history.steps.map(({ move, auto }) => (auto ? AUTO : '') + formatMove(move)).join(' '),
  cursor: history.cursor,
  restartedFrom: history.restartedFrom,
  outcome: outcomeOf(current(history)),
  score: scoreOf(current(history)),
}));

export const saveAttempt = ({ game, history, ...facts }: Attempt): SavedAttempt => ({
  ...facts,
  game: gameKey(game),
  start: formatPosition(history.start),
  play: savePlay(history),
});

/** It stops counting one past the limit. */
export const countMoves = (moves: string): number =>
  moves === '' ? 0 : moves.split(' ', MAX_MOVES + 1).length;

/** Null if the rules, the start or one move does not hold. A `shown` attempt with the same moves spares the replay. */
export function restoreAttempt(saved: SavedAttempt, shown?: Attempt): Attempt | null {
  const { game: key, start: startText, play, ...facts } = saved;
  if (shown?.id === saved.id && isEqual(savePlay(shown.history), play)) return { ...shown, ...facts };
  const game = parseGameKey(key);
  const start = game.ok && parsePosition(startText, game.value.rules);
  const { moves, cursor, restartedFrom } = play;
  if (!game.ok || !start || !start.ok || Math.max(cursor, restartedFrom) > countMoves(moves)) return null;
  const steps = (moves.match(/\S+/g) ?? []).map((text) => ({
    move: parseMove(text.replace(AUTO, ''))!,
    auto: text.startsWith(AUTO),
  }));
  try {
    return { ...facts, game: game.value, history: { ...replay(start.value, steps), cursor, restartedFrom } };
  } catch {
    return null;
  }
}

/** Two copies of one attempt: the moves of the one played last, and whatever either has used up or earned. */
export function mergeAttempts(a: SavedAttempt, b: SavedAttempt): SavedAttempt {
  const moved = higher(a, b, ({ movedAt }) => movedAt);
  const other = moved === a ? b : a;
  const opened = higher(a, b, ({ openedAt }) => openedAt);
  return {
    ...moved,
    openedAt: opened.openedAt,
    putDown: opened.putDown,
    left: other.left && moved.left,
    ms: Math.max(a.ms, b.ms),
    started: a.started || b.started,
    hinted: a.hinted || b.hinted,
    undone: a.undone || b.undone,
    watched: a.watched || b.watched,
    win: other.win ?? moved.win,
    // A hint takes a best away at the win, so they go with the win and are not pooled.
    bests: (other.win ? other : moved).bests,
    streakTurns: Math.max(a.streakTurns, b.streakTurns),
    winnable: moved.winnable ?? other.winnable,
    level: moved.level ?? other.level,
    par: moved.par ?? other.par,
  };
}

/** Begun, never won, and not stuck: what Continue lists. */
export const isUnfinished = ({ started, win, play }: SavedAttempt): boolean =>
  started && !win && play.outcome === 'playing';
