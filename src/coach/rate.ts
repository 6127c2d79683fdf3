/** How hard a deal is for a person, judged by simulated players. `docs/coach.md` gives the method. */
import type { Position } from '../engine/position';
import { hasChoices } from '../engine/rules';
import { seeded } from '../engine/shuffle';
import { solve, type Verdict } from '../solver/solve';
import type { Level } from './levels';
import { careful, hasty, sensible } from './players/judgement';
import { playOut } from './players/playOut';
import { Simulation } from './players/simulation';

export interface Rating {
  /** Null unless the deal is proved winnable. */
  readonly level: Level | null;
  /** How often sensible play wins it, from 0 to 1. */
  readonly chance: number;
}

const PLAYERS = [hasty, sensible, careful];
/** Each player plays a deal this many times. */
const ROUNDS = 64;

/** The least share of all the games that the players must win. Below the last, a deal is Expert. */
const FLOORS = { easy: 0.85, medium: 0.55, hard: 0.15 } as const;

export interface Wins {
  readonly all: number;
  readonly sensible: number;
}

/** Shares of the games won. The seed is fixed and the arithmetic exact, so every device agrees. */
export function winShares(position: Position, rounds: number = ROUNDS): Wins {
  const game = new Simulation(position);
  const random = seeded('players');
  let [wins, sensibleWins] = [0, 0];
  for (let round = 0; round < rounds; round++) {
    for (const player of PLAYERS) {
      if (!playOut(game, player, random)) continue;
      wins++;
      if (player === sensible) sensibleWins++;
    }
  }
  return { all: wins / (rounds * PLAYERS.length), sensible: sensibleWins / rounds };
}

export const levelOf = ({ all }: Wins): Level =>
  all >= FLOORS.easy ? 'easy' : all >= FLOORS.medium ? 'medium' : all >= FLOORS.hard ? 'hard' : 'expert';

/** Pass the `verdict` if it is known already. */
export function rate(position: Position, verdict: Verdict = solve(position).verdict): Rating {
  if (verdict === 'unwinnable') return { level: null, chance: 0 };
  const wins = hasChoices(position.rules) ? winShares(position) : { all: 1, sensible: 1 };
  return { level: verdict === 'winnable' ? levelOf(wins) : null, chance: wins.sensible };
}
