import { RANKS } from '../engine/cards';
import type { Game } from '../engine/games';
import type { ChallengeGoal } from '../engine/goals';
import type { Run } from '../play/run';

/** A challenge that comes with the game. It is proved possible, in `par` moves and no fewer. */
export interface Challenge {
  readonly game: Game;
  readonly run: Run;
  readonly par: number;
}

/** Reads a goal of the shipped tables, which need no checking: `moves:40`, `score:600` or `rank:9:4`. */
export function shippedGoal(text: string): ChallengeGoal {
  const [kind, ...rest] = text.split(':');
  const target = Number(rest.pop());
  const rank = RANKS.find((each) => each === rest[0]);
  return rank ? { kind: 'rank', rank, target } : { kind: kind as 'moves' | 'score', target };
}
