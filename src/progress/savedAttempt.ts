/** An attempt as it is stored and listed: its moves are text, and are replayed only when it is opened. */
import type { ChallengeGoal } from '../engine/goals';
import type { Rules } from '../engine/rules';
import { scoreOf } from '../engine/score';
import { formatMove, parseMove } from '../notation/moves';
import { formatPosition, parsePosition } from '../notation/position';
import { gameKey, parseGameKey } from '../notation/rules';
import { current, replay, type History, type Step } from '../play/history';
import { NEXT_BOARD, type Run, type RunOutcome } from '../play/run';
import { outcomeNow, type Attempt, type AttemptFacts } from './attempt';
import { isEqual, memoised } from './values';

export const MAX_MOVES = 20_000;

/** Marks a king that was removed automatically. */
const AUTO = '*';

export interface SavedPlay {
  /** All moves, undone ones too, with spaces between. */
  readonly moves: string;
  readonly cursor: number;
  readonly restartedFrom: number;
  /** Of the position at the cursor, for lists. */
  readonly outcome: RunOutcome;
  readonly score: number;
}

export interface SavedAttempt extends AttemptFacts {
  /** See `gameKey`. */
  readonly game: string;
  /** The first position of each board. */
  readonly boards: readonly string[];
  readonly goal: ChallengeGoal | null;
  readonly play: SavedPlay;
}

const formatStep = ({ move, auto }: Step): string =>
  (auto ? AUTO : '') + (move.kind === 'next' ? move.kind : formatMove(move));

const parseStep = (text: string): Omit<Step, 'after'> => ({
  move: text === NEXT_BOARD.kind ? NEXT_BOARD : parseMove(text.replace(AUTO, ''))!,
  auto: text.startsWith(AUTO),
});

const savePlay = memoised((history: History): SavedPlay => ({
  moves: history.steps.map(formatStep).join(' '),
  cursor: history.cursor,
  restartedFrom: history.restartedFrom,
  outcome: outcomeNow({ history }),
  score: scoreOf(current(history)),
}));

export const formatBoards = memoised(({ position, ahead }: Run): readonly string[] =>
  [position, ...ahead].map((board) => formatPosition(board)),
);

export const saveAttempt = ({ game, history, ...facts }: Attempt): SavedAttempt => ({
  ...facts,
  game: gameKey(game),
  boards: formatBoards(history.start),
  goal: history.start.goal,
  play: savePlay(history),
});

/** It stops counting one past the limit. */
export const countMoves = (moves: string): number =>
  moves === '' ? 0 : moves.split(' ', MAX_MOVES + 1).length;

function restoreHistory({ boards, goal, play }: SavedAttempt, rules: Rules): History | null {
  const { moves, cursor, restartedFrom } = play;
  const [position, ...ahead] = boards.flatMap((board) => {
    const read = parsePosition(board, rules);
    return read.ok ? [read.value] : [];
  });
  if (!position || ahead.length < boards.length - 1 || Math.max(cursor, restartedFrom) > countMoves(moves))
    return null;
  try {
    const steps = (moves.match(/\S+/g) ?? []).map(parseStep);
    return { ...replay({ position, ahead, goal }, steps), cursor, restartedFrom };
  } catch {
    return null;
  }
}

/** Null if the rules, a board or one move does not hold. A `shown` attempt with the same moves spares the replay. */
export function restoreAttempt(saved: SavedAttempt, shown?: Attempt): Attempt | null {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- the history holds these
  const { game: key, boards, goal, play, ...facts } = saved;
  if (shown?.id === saved.id && isEqual(savePlay(shown.history), play)) return { ...shown, ...facts };
  const game = parseGameKey(key);
  const history = game.ok && restoreHistory(saved, game.value.rules);
  return game.ok && history ? { ...facts, game: game.value, history } : null;
}

/** Begun, never won, and not at an end: what Continue lists. */
export const isUnfinished = ({ started, win, play }: SavedAttempt): boolean =>
  started && !win && play.outcome === 'playing';
