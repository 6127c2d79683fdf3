/** From a game that was played to its result, and back. */
import type { Game } from '../../engine/games';
import { gathers } from '../../engine/goals';
import { cardsToClear } from '../../engine/position';
import { formatGoal } from '../../notation/goals';
import { gameKey } from '../../notation/rules';
import { currentRun, seek, type History } from '../../play/history';
import { outcomeOfRun, type Run } from '../../play/run';
import { formatBoards, type Attempt } from '../attempt';
import type { Progress } from '../progress';
import { newestFirst } from '../records/attempts';
import type { GameResult } from '../records/rivals';
import type { SavedAttempt } from '../savedAttempt';
import { fingerprint, isEqual, memoised } from '../values';
import { wayOf } from '../ways';
import { packBits, readBits } from './bits';
import { MOST_MOVES, readLine, writeLine } from './line';

/** What results are compared on: the same cards, rules and goal, by whatever link they were dealt. */
export interface Contest {
  readonly game: Game;
  readonly start: Run;
}

export const contestOf = ({ game, history }: Attempt): Contest => ({ game, start: history.start });

const keyOf = memoised((start: Run, game: Game): string =>
  fingerprint([gameKey(game), ...formatBoards(start), start.goal ? formatGoal(start.goal) : ''].join(' ')),
);

/** Permanent, since links hold it. */
export const contestKey = ({ game, start }: Contest): string => keyOf(start, game);

/** Newest first. */
export function attemptsAt({ attempt }: Progress, { game, start }: Contest): SavedAttempt[] {
  const wanted = [gameKey(game), formatBoards(start), start.goal];
  return newestFirst(attempt).filter((each) => isEqual([each.game, each.boards, each.goal], wanted));
}

/** The cards left, or what the count lacks of its goal. */
export const shortOf = ({ goal, position }: Run): number =>
  gathers(goal) ? Math.max(0, goal.target) : cardsToClear(position).length;

/** Of a game that stands at its end. */
export function resultOfGame(history: History, seconds: number, aided: boolean): GameResult {
  const end = currentRun(history);
  const won = outcomeOfRun(end) === 'won';
  const line = packBits(writeLine(history));
  return { line, won, moves: end.position.moves, short: shortOf(end), seconds, aided };
}

/** Null unless its moves, undone ones included, lead to an end that counts. After a win, only that win does. */
export function resultOfAttempt(attempt: Attempt): GameResult | null {
  const { win, watched, ms, hinted } = attempt;
  const history = seek(attempt.history, Infinity);
  const end = currentRun(history);
  const [outcome, { moves }] = [outcomeOfRun(end), end.position];
  if (outcome === 'playing' || history.cursor === 0 || moves > MOST_MOVES || wayOf(attempt).drill)
    return null;
  const counts = win ? win.counted && outcome === 'won' && win.moves === moves : !watched;
  return counts ? resultOfGame(history, Math.floor((win?.ms ?? ms) / 1000), win?.hinted ?? hinted) : null;
}

/** Null if the line does not hold, which only an edited file can bring about. */
export const gameOfResult = memoised((result: GameResult, start: Run): History | null =>
  readLine(start, readBits(result.line)),
);
