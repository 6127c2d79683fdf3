/** An attempt in play: its record, with the moves replayed. */
import * as v from 'valibot';
import type { Game } from '../engine/games';
import type { Position } from '../engine/position';
import type { Rules } from '../engine/rules';
import { scoreOf } from '../engine/score';
import type { Source } from '../notation/link';
import { formatMove, parseMove } from '../notation/moves';
import { formatPosition, parsePosition } from '../notation/position';
import { gameKey, parseGameKey } from '../notation/rules';
import { current, currentRun, replay, type History, type Step } from '../play/history';
import { NEXT_BOARD, outcomeOfRun, type Run, type RunMove, type RunOutcome } from '../play/run';
import { AttemptSchema, countMoves, type SavedAttempt, type Task } from './savedAttempt';
import { fingerprint, isEqual, memoised } from './values';

export interface Attempt extends Omit<SavedAttempt, 'game'> {
  readonly game: Game;
  readonly history: History;
}

/** What the solver has found out about a deal; null until it has. */
export type DealFacts = Pick<SavedAttempt, 'winnable' | 'level' | 'par'>;

/** Cards ready to be played. */
export interface Deal extends Partial<DealFacts> {
  readonly source: Source;
  readonly start: Run;
  readonly chosen?: boolean;
}

/** Marks a king that was removed automatically. */
const AUTO = '*';

export const formatRunMove = (move: RunMove): string => (move.kind === 'next' ? move.kind : formatMove(move));
export const parseRunMove = (text: string): RunMove | null =>
  text === NEXT_BOARD.kind ? NEXT_BOARD : parseMove(text);

const formatStep = ({ move, auto }: Step): string => (auto ? AUTO : '') + formatRunMove(move);

const parseStep = (text: string): Omit<Step, 'after'> => ({
  move: parseRunMove(text.replace(AUTO, ''))!,
  auto: text.startsWith(AUTO),
});

/** The moves that `before` has as text are not written again, if they all stand. */
export function playOf(history: History, before?: Attempt): SavedAttempt['play'] {
  const { steps, cursor, restartedFrom } = history;
  const old = before?.history.steps ?? [];
  const written = steps[old.length - 1] === old.at(-1) ? old.length : 0;
  const moves = [written > 0 ? before!.play.moves : [], steps.slice(written).map(formatStep)]
    .flat()
    .join(' ');
  return { moves, cursor, restartedFrom, outcome: outcomeNow({ history }), score: scoreOf(current(history)) };
}

export const formatBoards = ({ position, ahead }: Run): string[] =>
  [position, ...ahead].map((board) => formatPosition(board));

export function beginAttempt(id: string, game: Game, deal: Deal): Attempt {
  const { source, start, chosen = false, winnable = null, level = null, par = null } = deal;
  const history = replay(start, []);
  return {
    ...(v.getDefaults(AttemptSchema) as unknown as SavedAttempt),
    ...{ id, game, source, boards: formatBoards(start), goal: start.goal, history, play: playOf(history) },
    ...{ chosen, winnable, level, par },
    ...{ started: false, hinted: false, undone: false, watched: false, sent: false, win: null },
  };
}

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- `play` holds it
export const recordOf = ({ history, ...attempt }: Attempt): SavedAttempt => ({
  ...attempt,
  game: gameKey(attempt.game),
});

function replayed({ boards, goal, play }: SavedAttempt, rules: Rules): History | null {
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
  if (shown?.id === saved.id && isEqual(shown.play, saved.play))
    return { ...saved, game: shown.game, history: shown.history };
  const game = parseGameKey(saved.game);
  const history = game.ok && replayed(saved, game.value.rules);
  return game.ok && history ? { ...saved, game: game.value, history } : null;
}

/** Asked by many parts of the screen at every update. */
const outcomeAt = memoised(outcomeOfRun);

export const outcomeNow = ({ history }: Pick<Attempt, 'history'>): RunOutcome =>
  outcomeAt(currentRun(history));

/** Whether the table shows the win that is on record, and not a later one with other figures. */
export const isAtFirstWin = ({ win, play, history }: Attempt): boolean =>
  !!win && play.outcome === 'won' && win.score === play.score && win.moves === current(history).moves;

/** Names where the cursor stands, whatever moves led there. */
export const placeKey = (history: History): string => fingerprint(formatPosition(current(history)));

/** A task waits while the player is at another position. */
export const taskNow = ({ task, history }: Attempt): Task | null =>
  task && task.place === placeKey(history) ? task : null;

/** A solution helps with the same cards on the same board under any stock, goal or house rule. */
export const cardsKey = memoised(({ rules, board, wastes, stock }: Position): string =>
  fingerprint([rules.board, rules.match, ...board, ...wastes.flat(), ...stock].join()),
);
