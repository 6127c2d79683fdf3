/** An attempt is one dealing and all play on it. */
import type { Level } from '../coach/levels';
import type { Par } from '../coach/stars';
import type { Game } from '../engine/games';
import type { Position } from '../engine/position';
import type { Source } from '../notation/link';
import { currentRun, replay, type History } from '../play/history';
import { outcomeOfRun, type Run, type RunOutcome } from '../play/run';
import { fingerprint, memoised } from './values';

export const BEST_NAMES = ['score', 'time', 'moves'] as const;
export type Best = (typeof BEST_NAMES)[number];

export const AIDS = ['hint', 'answer', 'back', 'warning', 'drill'] as const;
export type Aid = (typeof AIDS)[number];

/** What the solver has found out about a deal; null until it has. */
export interface DealFacts {
  readonly winnable: boolean | null;
  readonly level: Level | null;
  readonly par: Par | null;
}

export interface Win {
  readonly at: number;
  readonly score: number;
  readonly moves: number;
  readonly ms: number;
  readonly hinted: boolean;
  readonly undone: boolean;
  /** False if the solution had been watched. */
  readonly counted: boolean;
}

/** What was given up for a new deal. Until its first move, all of it can be had back. */
export interface GivenUp {
  /** The attempt to go back to. */
  readonly id: string;
  readonly streak: number;
  /** The attempts that ended the streak by being left. */
  readonly ended: readonly string[];
}

/** All that undo does not take back. A name that ends in `At` is a stamp: see `nextStamp`. */
export interface AttemptFacts extends DealFacts {
  readonly id: string;
  /** With `chosen`, it gives the way of playing: see `wayOf`. */
  readonly source: Source;
  /** Whether the app chose these cards. */
  readonly chosen: boolean;
  /** The time on the clock when it was last read. */
  readonly ms: number;
  readonly started: boolean;
  /** It had aid of any kind. */
  readonly hinted: boolean;
  /** The first aid, where that is known. */
  readonly aid: Aid | null;
  /** An undo or a restart was used. */
  readonly undone: boolean;
  /** The solution of its cards was shown. */
  readonly watched: boolean;
  /** The first win. */
  readonly win: Win | null;
  /** The records that it set. */
  readonly bests: readonly Best[];
  /** Counts ending the streak and giving it back, so it is odd while the streak stands ended. */
  readonly streakTurns: number;
  readonly endedAt: number;
  readonly givenUp: GivenUp | null;
  /** The unfinished attempt that the player left for this detour. */
  readonly interrupted: string | null;
  /** Rises with each change of its moves, so that no clock decides which of two copies is kept. */
  readonly revision: number;
  /** What earlier statistics, an old release's or those before a reset, hold of it: 1 that it was played, 2 its win too. */
  readonly countedEarlier: number;
  /** 0 if an earlier release dealt it. */
  readonly dealtAt: number;
  /** When it was last opened or played, and last played. */
  readonly openedAt: number;
  readonly movedAt: number;
}

export interface Attempt extends AttemptFacts {
  readonly game: Game;
  readonly history: History;
}

/** Cards ready to be played. */
export interface Deal extends Partial<DealFacts> {
  readonly source: Source;
  readonly start: Run;
  readonly chosen?: boolean;
}

export const beginAttempt = (id: string, game: Game, deal: Deal): Attempt => ({
  id,
  game,
  source: deal.source,
  chosen: deal.chosen ?? false,
  history: replay(deal.start, []),
  winnable: deal.winnable ?? null,
  level: deal.level ?? null,
  par: deal.par ?? null,
  ms: 0,
  started: false,
  hinted: false,
  aid: null,
  undone: false,
  watched: false,
  win: null,
  bests: [],
  streakTurns: 0,
  endedAt: 0,
  givenUp: null,
  interrupted: null,
  revision: 0,
  countedEarlier: 0,
  dealtAt: 0,
  openedAt: 0,
  movedAt: 0,
});

/** Asked by many parts of the screen at every update. */
const outcomeAt = memoised(outcomeOfRun);

export const outcomeNow = ({ history }: Pick<Attempt, 'history'>): RunOutcome =>
  outcomeAt(currentRun(history));

/** Whether a win is on record, whatever has been undone since. */
export const hasWon = ({ win }: AttemptFacts): boolean => win?.counted === true;

/** A solution helps with the same cards on the same board under any stock, goal or house rule. */
export const cardsKey = memoised(({ rules, board, wastes, stock }: Position): string =>
  fingerprint([rules.board, rules.match, ...board, ...wastes.flat(), ...stock].join()),
);
