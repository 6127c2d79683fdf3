/** Drills: short endgames in which one move wins and a habit would lose, and whole pyramids with a card in danger. */
import { GAMES } from '../../engine/games';
import { successors, type Move } from '../../engine/moves';
import { canEverRemove } from '../../engine/outcome';
import { deal, type Position } from '../../engine/position';
import { numberedDeck, seeded } from '../../engine/shuffle';
import type { Habit } from '../../notation/puzzles';
import { runOn } from '../../play/run';
import { solve } from '../../solver/solve';
import { dangerIn } from '../danger';
import { habitOf } from '../habits';
import { findBlock, withSpent } from '../reasons/blocks';
import { spentIn } from '../reasons/lit';
import { costOf, type Reason } from '../reasons/reason';
import { layOut } from './generate';

const SIZE = { board: 7, piles: 5, families: 2 };

/** The moves that are proved to win, those proved to lose, and the one of those that the habit would make. */
function weigh(position: Position, habit: Habit | null): { better: Move[]; lost: Move[]; tempting?: Move } {
  const options = successors(position).map((option) => ({ ...option, verdict: solve(option.next).verdict }));
  const better = options.filter(({ verdict }) => verdict === 'winnable').map(({ move }) => move);
  const lost = options.filter(({ verdict }) => verdict === 'unwinnable');
  // A move after which nothing can ever go tempts nobody.
  const tempting = lost.find(({ move, next }) => {
    const block = findBlock(next);
    const spent = block && spentIn(withSpent(block, position, move));
    return canEverRemove(next) && habitOf({ position, move, better, spent }) === habit;
  });
  return { better, lost: lost.map(({ move }) => move), tempting: tempting?.move };
}

export function generateDrill(habit: Habit, seed: string): Position {
  const random = seeded(`drill-${habit}-${seed}`);
  for (;;) {
    const position = layOut(SIZE, random);
    if (successors(position).length < 2 || solve(position).verdict !== 'winnable') continue;
    const { better, tempting } = weigh(position, habit);
    if (better.length === 1 && tempting) return position;
  }
}

/** The losing move that a drill is about, what it costs, and the moves that win. */
export interface Trap {
  readonly move: Move;
  readonly reason: Reason;
  readonly better: readonly Move[];
}

export function trapIn({ position, habit }: { position: Position; habit: Habit | null }): Trap | null {
  const { better, lost, tempting: move = lost[0] } = weigh(position, habit);
  return move ? { move, reason: costOf(runOn(position), move), better } : null;
}

/** The top card is in danger most often, and always tapping it would teach nothing. */
const SHARE_AT_TOP = 0.2;

/** The number of a deal of Relaxed Pyramid that can be won, and has one card in danger. */
export function findDangerDeal(seed: string): number {
  const random = seeded(`danger-${seed}`);
  const atTop = random() < SHARE_AT_TOP;
  for (let number = 1 + Math.floor(random() * 9_000_000); ; number++) {
    const position = deal(GAMES.relaxed.rules, numberedDeck(number));
    const danger = dangerIn(position);
    const fits = danger && (danger.card === position.board[0]) === atTop;
    if (fits && solve(position).verdict === 'winnable') return number;
  }
}
