/**
 * Each date's goal, from a table that `scripts/choose-goals.ts` wrote. All of this file is permanent.
 *
 * Entry `i` owns a block of deal numbers. It reads `GAME OFFSET BOARDS REDEALS GOAL PAR`: the boards are
 * the deals from that offset in the block on, each with that many redeals left.
 */
import type { Level } from '../coach/levels';
import { GAMES, type Game, type GameId } from '../engine/games';
import { deal, type Position } from '../engine/position';
import { numberedDeck } from '../engine/shuffle';
import { dayNumber } from '../notation/dates';
import { parseChallengeGoal } from '../notation/goals';
import type { Challenge } from './challenge';
import TABLE from './dailyGoals.json' with { type: 'json' };

/** The calendar wraps round after `length` days. They are whole weeks from a Monday, so weekdays keep their levels. */
export const DAILY_GOALS = {
  monday: '2026-11-30',
  length: 104 * 7,
  firstDeal: 30_000_000,
  block: 10_000,
} as const;

const WEEK: readonly Level[] = ['easy', 'easy', 'medium', 'medium', 'hard', 'hard', 'expert'];

export interface DailyGoal extends Challenge {
  readonly level: Level;
}

export const goalBoard = ({ rules }: Game, entry: number, offset: number, redealsLeft: number): Position => ({
  ...deal(rules, numberedDeck(DAILY_GOALS.firstDeal + entry * DAILY_GOALS.block + offset)),
  redealsLeft,
});

export function dailyGoal(date: string): DailyGoal {
  const { monday, length } = DAILY_GOALS;
  const entry = (((dayNumber(date) - dayNumber(monday)) % length) + length) % length;
  const [id, offset, boards, redeals, goal, par] = TABLE[entry]!.split(' ');
  const game = GAMES[id as GameId];
  const [position, ...ahead] = Array.from({ length: Number(boards) }, (_, board) =>
    goalBoard(game, entry, Number(offset) + board, redeals === 'any' ? Infinity : Number(redeals)),
  );
  return {
    game,
    run: { position: position!, ahead, goal: parseChallengeGoal(goal!) },
    par: Number(par),
    level: WEEK[entry % WEEK.length]!,
  };
}
