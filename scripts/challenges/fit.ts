/** How well some boards fit what is asked of a challenge, and the goal with which they fit best. */
import type { ChallengeGoal } from '../../src/engine/goals';
import type { Position } from '../../src/engine/position';
import { CROWD, shareMet, tries, type Aim, type Player } from './players';

/** Shares are of tries won, from 0 to 1. */
export interface Demands {
  readonly aim: Aim;
  /** The numbers that the goal may have. */
  readonly targets: readonly number[];
  /** The share that the crowd should win, and by how much it may be off. */
  readonly crowd: readonly [share: number, margin: number];
  /** A player who lacks the idea, and the most that they may win. */
  readonly obvious?: readonly [Player, most: number];
  /** A player who has it, and the least that they must win. */
  readonly taught: readonly [Player, least: number];
}

export interface Fit {
  /** 0 where every demand is met. */
  readonly flaws: number;
  readonly goal: ChallengeGoal | null;
}

export const steps = (from: number, to: number, step: number): number[] =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, index) => from + index * step);

export function fitOf(boards: readonly Position[], demands: Demands, rounds: number, seed: string): Fit {
  const { aim, targets, crowd, obvious, taught } = demands;
  const play = (player: Player, on = boards): number[] => tries(on, aim, player, rounds, seed);
  const members = CROWD.map((player) => play(player));
  const crowds = members.flat();
  const [obviousTries, taughtTries] = [obvious ? play(obvious[0]) : [], play(taught[0])];
  // A goal that is met before the last board would leave that board unseen.
  const early = boards.length > 1 ? play(taught[0], boards.slice(0, -1)) : null;

  const fits = (aim ? targets : [0]).map((target): Fit => {
    const share = (results: readonly number[]): number => shareMet(results, aim, target);
    const flaws = [
      Math.abs(share(crowds) - crowd[0]) - crowd[1],
      // A share that rests on one player's quirk would say little about people.
      ...members.map((results) => Math.abs(share(results) - crowd[0]) - 0.1 - crowd[0] / 5),
      taught[1] - share(taughtTries),
      obvious ? share(obviousTries) - obvious[1] : 0,
      early ? share(early) : 0,
      // A limit on moves must bite: the crowd clears the board more often than it does so in time.
      aim?.kind === 'moves'
        ? Math.min(0.3, (1 - crowd[0]) / 2) - shareMet(crowds, null, 0) + share(crowds)
        : 0,
    ];
    return {
      flaws: flaws.reduce((sum, flaw) => sum + Math.max(0, flaw), 0),
      goal: aim && { ...aim, target },
    };
  });
  // Of two numbers that fit alike, the one that asks more.
  return (aim?.kind === 'moves' ? fits : fits.reverse()).reduce((best, fit) =>
    fit.flaws < best.flaws ? fit : best,
  );
}
