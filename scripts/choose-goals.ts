/** Chooses each date's goal: the first numbered deals of its block that are as hard as its weekday should be. */
import { DAILY_GOALS, goalBoard } from '../src/challenges/dailyGoal';
import { RANKS } from '../src/engine/cards';
import { GAMES, type GameId } from '../src/engine/games';
import { removals } from '../src/engine/outcome';
import { seeded } from '../src/engine/shuffle';
import { formatGoal } from '../src/notation/goals';
import { formatRedeals } from '../src/notation/rules';
import { fitOf, steps, type Demands } from './challenges/fit';
import { PLAYERS } from './challenges/players';
import { fillTable, quickPar } from './challenges/table';

const { novice, skilled } = PLAYERS;

/** From Monday. Each day is fair: later in the week, the player who heeds the goal does much better than the crowd. */
const WEEK: readonly (Pick<Demands, 'crowd' | 'taught'> & { boards: number[] })[] = [
  { crowd: [0.99, 0.01], taught: [novice, 0.95], boards: [1] },
  { crowd: [0.91, 0.04], taught: [skilled, 0.9], boards: [1, 1, 2] },
  { crowd: [0.77, 0.06], taught: [skilled, 0.85], boards: [1, 2] },
  { crowd: [0.62, 0.06], taught: [skilled, 0.75], boards: [1, 2, 2] },
  { crowd: [0.45, 0.06], taught: [skilled, 0.65], boards: [1, 2, 3] },
  { crowd: [0.27, 0.06], taught: [skilled, 0.5], boards: [1, 2, 3, 3] },
  { crowd: [0.09, 0.05], taught: [skilled, 0.3], boards: [1, 2, 3] },
];

/** A week has seven days, so no kind comes two days running, nor on one weekday two weeks running. */
const KINDS = ['rank', 'score', 'moves'] as const;
/** By the number of boards. More boards have fewer passes each, so that no day drags. */
const REDEALS = [[2, 2, 1], [1, 1, 0], [0]];
/** A day's goal is neither over before it has begun, nor a chore. */
const PAR = { least: 20, most: 90 };

/** Some mixtures of game, boards and redeals seldom fit a weekday, so another is drawn after this many deals. */
const DEALS_PER_DRAW = 250;

function goalAmong(entry: number, from: number): string | null {
  const random = seeded(`goal-${entry}-${from}`);
  const oneOf = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)]!;
  const weekday = entry % WEEK.length;
  const kind = KINDS[entry % KINDS.length]!;
  const count = kind === 'moves' ? 1 : oneOf(WEEK[weekday]!.boards);
  const game =
    GAMES[
      kind === 'moves' && weekday > 1
        ? oneOf<GameId>(['relaxed', 'relaxed', 'unlimited', 'kingtut'])
        : 'relaxed'
    ];
  const redeals = kind === 'moves' || weekday === 0 ? game.rules.redeals : oneOf(REDEALS[count - 1]!);
  const demands: Demands = {
    ...WEEK[weekday]!,
    aim: kind === 'rank' ? { kind, rank: oneOf(RANKS) } : { kind },
    targets: {
      rank: steps(3 * count + 1, 4 * count, 1),
      score: steps(300 * count, 750 * count, 50),
      moves: steps(25, 75, 1),
    }[kind],
  };

  for (let offset = from; offset + count <= from + DEALS_PER_DRAW; offset++) {
    const boards = steps(offset, offset + count - 1, 1).map((at) => goalBoard(game, entry, at, redeals));
    if (removals(boards[0]!).length === 0 || fitOf(boards, demands, 6, 'glance').flaws > 0.3) continue;
    const { flaws, goal } = fitOf(boards, demands, 64, 'confirm');
    if (flaws > 0) continue;
    const par = quickPar({ position: boards[0]!, ahead: boards.slice(1), goal });
    if (par && par >= PAR.least && par <= PAR.most)
      return [game.id, offset, count, formatRedeals(redeals), formatGoal(goal!), par].join(' ');
  }
  return null;
}

function chooseGoal(entry: number): string {
  for (let from = 0; from < DAILY_GOALS.block; from += DEALS_PER_DRAW) {
    const goal = goalAmong(entry, from);
    if (goal) return goal;
  }
  throw new Error(`No deal in the block of entry ${entry} fits its weekday.`);
}

fillTable('src/challenges/dailyGoals.json', DAILY_GOALS.length, chooseGoal);
