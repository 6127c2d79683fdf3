/** Games played to their end, and links that hold them. */
import seedrandom from 'seedrandom';
import { solveRun } from '../../src/coach/solveRun';
import { GAMES } from '../../src/engine/games';
import { deal } from '../../src/engine/position';
import { numberedDeck } from '../../src/engine/shuffle';
import { currentRun, push, replay } from '../../src/play/history';
import { movesIn, runOn } from '../../src/play/run';
import { withResults } from '../../src/progress/rivals/link';
import { resultOfGame } from '../../src/progress/rivals/results';

export const contestOn = (number, game = GAMES.relaxed) => ({
  game,
  start: runOn(deal(game.rules, numberedDeck(number))),
});

/** Won, in the fewest moves if the solver is given a `limit` to find them in. */
export const wonGame = ({ start }, limit = 0) =>
  replay(
    start,
    solveRun(start, limit).moves.map((move) => ({ move })),
  );

/** Played at random, for at most `most` moves. */
export function anyGame({ start }, seed, most = 250) {
  const random = seedrandom(`${seed}`);
  let history = replay(start, []);
  for (let moves; (moves = movesIn(currentRun(history))).length > 0 && history.cursor < most;)
    history = push(history, moves[Math.floor(random() * moves.length)]);
  return history;
}

export const signed = (id, name, history, { seconds = 100, aided = false, namedAt = 1 } = {}) => ({
  player: { name, namedAt, ids: [id].flat() },
  result: resultOfGame(history, seconds, aided),
});

/** The first is the sender's. */
export const linkWith = (query, contest, ...results) =>
  withResults(
    query,
    contest,
    results.map((each, at) => ({ ...each, isMe: at === 0 })),
  );
