import type { Deck } from '../engine/cards';
import type { Game } from '../engine/games';
import { outcomeOf, type Outcome } from '../engine/outcome';
import { deal } from '../engine/position';
import { current, replay, type History } from './history';
import type { Entry } from './stats';

/** Where the cards came from: what a link to them says. */
export type Source =
  | { readonly kind: 'deal'; readonly deal: number }
  | { readonly kind: 'daily'; readonly date: string }
  | { readonly kind: 'deck'; readonly deck: Deck };

export interface Dealing {
  readonly source: Source;
  readonly deck: Deck;
  /** Null until the solver has decided. */
  readonly winnable: boolean | null;
}

/** One dealing and its play. Apart from `history`, nothing here is taken back by undo. */
export interface Attempt extends Dealing {
  readonly id: string;
  readonly game: Game;
  readonly history: History;
  /** The time on the clock when it was last read. */
  readonly ms: number;
  /** A hint, an undo or a restart was used. */
  readonly aided: boolean;
  /** The solution was played for the player. */
  readonly shown: boolean;
  /** What the statistics last noted of this attempt; null before its first move. */
  readonly entry: Entry | null;
}

export const beginAttempt = (id: string, game: Game, dealing: Dealing): Attempt => ({
  ...dealing,
  id,
  game,
  history: replay(deal(game.rules, dealing.deck), []),
  ms: 0,
  aided: false,
  shown: false,
  entry: null,
});

export const gameOf = (attempt: Attempt): Game => attempt.game;
export const isStarted = (attempt: Attempt): boolean => attempt.entry !== null;
export const outcomeNow = (attempt: Attempt): Outcome => outcomeOf(current(attempt.history));
/** Whether a win is on record, whatever has been undone since. */
export const hasWon = (attempt: Attempt): boolean => attempt.entry?.result === 'won';
