/**
 * A whole game in a bit or two a move. The code is permanent: see `docs/rivals.md`. Each move is told as a
 * choice among those that the rules allow, in an order that is set here alone.
 */
import { stockMove } from '../../engine/moves';
import { currentRun, push, replay, type History } from '../../play/history';
import { cardsIn, movesIn, outcomeOfRun, sameRunMove, type Run, type RunMove } from '../../play/run';
import { bitsOf, widthFor, type ReadBits } from './bits';

/** A longer game has no result. */
export const MOST_MOVES = 250;

const nameOf = (move: RunMove): string => [...cardsIn(move)].sort().join('+') || move.kind;

/** Most moves of a long game are the stock's, so that one is set apart and takes one bit at most. */
function choicesIn(run: Run): { stock: RunMove | null; others: RunMove[] } {
  const stock = stockMove(run.position);
  const others = movesIn(run).filter(({ kind }) => kind !== stock?.kind);
  return { stock, others: others.sort((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1)) };
}

export const writeLine = ({ start, steps }: History): string =>
  steps
    .map(({ move }, at) => {
      const { stock, others } = choicesIn(steps[at - 1]?.after ?? start);
      const index = others.findIndex((other) => sameRunMove(other, move));
      if (index < 0) return others.length > 0 ? '0' : '';
      return (stock ? '1' : '') + bitsOf(index, widthFor(others.length));
    })
    .join('');

/** Plays on until the game ends. Null if a move is illegal, or there is no end within the bits or the limit. */
export function readLine(start: Run, read: ReadBits): History | null {
  let history = replay(start, []);
  try {
    do {
      const { stock, others } = choicesIn(currentRun(history));
      const turns = stock && (others.length === 0 || read(1) === 0);
      const move = turns ? stock : others[read(widthFor(others.length))];
      if (!move) return null;
      history = push(history, move);
      if (currentRun(history).position.moves > MOST_MOVES) return null;
    } while (outcomeOfRun(currentRun(history)) === 'playing');
  } catch {
    return null;
  }
  return history;
}
