/** An attempt is one deal of the cards and all play on it. */
import type { Level } from '../coach/levels';
import type { Par } from '../coach/stars';
import type { Game } from '../engine/games';
import { outcomeOf, type Outcome } from '../engine/outcome';
import type { Position } from '../engine/position';
import type { Source } from '../notation/link';
import { current, replay, type History } from '../play/history';
import { memoised } from './values';

/** `chosen` is a deal that the app chose. A typed deal is a `link`: the player named its cards. */
export const KINDS = ['chosen', 'link', 'daily'] as const;
export const BESTS = ['score', 'time', 'moves'] as const;
export type Best = (typeof BESTS)[number];

/** What the solver has found out about a deal; null until it has. */
export interface DealFacts {
  readonly winnable: boolean | null;
  readonly level: Level | null;
  readonly par: Par | null;
}

export interface Win {
  readonly score: number;
  readonly moves: number;
  readonly ms: number;
  readonly hinted: boolean;
  readonly undone: boolean;
  /** False if the solution had been watched. */
  readonly counted: boolean;
}

/** What asking for this deal cost, until its first move. */
export interface Left {
  /** The attempt to go back to. */
  readonly id: string;
  readonly streak: number;
  /** The attempts that ended the streak by being left. */
  readonly ended: readonly string[];
}

/** All that undo does not take back. */
export interface AttemptFacts extends DealFacts {
  readonly id: string;
  readonly kind: (typeof KINDS)[number];
  readonly source: Source;
  /** The time on the clock when it was last read. */
  readonly ms: number;
  readonly started: boolean;
  readonly hinted: boolean;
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
  readonly left: Left | null;
  /** The unfinished attempt that was put down for this link or daily. */
  readonly putDown: string | null;
  /** Stamps: when it was last opened or played, and last played. See `nextStamp`. */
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
  readonly start: Position;
}

export const beginAttempt = (id: string, game: Game, kind: Attempt['kind'], deal: Deal): Attempt => ({
  id,
  game,
  kind,
  source: deal.source,
  history: replay(deal.start, []),
  winnable: deal.winnable ?? null,
  level: deal.level ?? null,
  par: deal.par ?? null,
  ms: 0,
  started: false,
  hinted: false,
  undone: false,
  watched: false,
  win: null,
  bests: [],
  streakTurns: 0,
  left: null,
  putDown: null,
  openedAt: 0,
  movedAt: 0,
});

/** Asked by many parts of the screen at every update. */
const outcomeAt = memoised(outcomeOf);

export const outcomeNow = (attempt: Attempt): Outcome => outcomeAt(current(attempt.history));

/** Whether a win is on record, whatever has been undone since. */
export const hasWon = ({ win }: AttemptFacts): boolean => win?.counted === true;

export const hasEndedStreak = ({ streakTurns }: AttemptFacts): boolean => streakTurns % 2 === 1;

/** Play from a position may begin one move from the end, so it counts in no statistics. */
export const isCounted = ({ source }: AttemptFacts): boolean => source.kind !== 'position';
