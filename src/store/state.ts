/** What the store holds. Actions are plain functions of an `App`, in the files beside this one. */
import type { StoreApi } from 'zustand/vanilla';
import type { Card } from '../engine/cards';
import { type GameId } from '../engine/games';
import { hasChoices } from '../engine/rules';
import type { Move } from '../engine/moves';
import type { Position } from '../engine/position';
import type { Hint } from '../game/hint';
import { current, type History } from '../game/history';
import type { Seat } from '../game/seat';
import type { Settings } from '../game/settings';
import type { Stats } from '../game/stats';
import type { Platform } from '../platform/platform';
import type { Solver } from '../solver/worker/client';
import type { TurningPoint } from '../coach/questions';
import type { ShortSolution, Solution, Verdict } from '../solver/solve';
import type { Records } from './records';

export type DialogName = 'menu' | 'games' | 'daily' | 'stats' | 'deal' | 'own' | 'settings' | 'help' | 'keys';

export interface Notice {
  readonly text: string;
  /** A notice with an action stays until it is answered; any other goes at the next move. */
  readonly action?: { readonly label: string; run(): void };
}

/** The latest thing that happened. Each is a new object, so a repeat is noticed. */
export interface Cue {
  /** For screen readers. */
  readonly text: string;
  /** A covered card that was picked, then its covers. */
  readonly refused?: readonly Card[];
}

/** A line of moves shown on the table in place of the live game, which it never changes. */
export interface Viewer {
  readonly kind: 'review' | 'solution';
  readonly history: History;
  readonly playing: boolean;
  /** For a review, once the solver has answered: what lost the game, or the par of a win. */
  readonly finding: TurningPoint | { readonly kind: 'par'; readonly par: ShortSolution } | null;
}

export interface State {
  readonly seat: Seat;
  /** Of the game at the table. */
  readonly stats: Stats;
  readonly settings: Settings;
  readonly selected: Card | null;
  /** When the clock was last read, while it runs. */
  readonly clockSince: number | null;
  readonly visible: boolean;
  readonly today: string;
  readonly dialog: DialogName | null;
  readonly viewer: Viewer | null;
  /** Of the live position; null until the solver has answered. */
  readonly verdict: Verdict | null;
  readonly hint: Hint | 'wanted' | null;
  readonly notices: readonly Notice[];
  readonly cue: Cue | null;
}

export interface App {
  readonly store: StoreApi<State>;
  readonly platform: Platform;
  readonly solver: Solver;
  readonly records: Records;
  /** What the solver has said of positions that are still in some history. */
  readonly solutions: WeakMap<Position, Solution>;
  /** For each game, a deal proved winnable and not yet dealt. */
  readonly nextDeals: Map<GameId, number | 'searching'>;
  /** The last change to the statistics; see `tabs.ts`. */
  lastCount: { readonly at: number; repeat(): void } | null;
}

export const livePosition = (state: State): Position => current(state.seat.attempt.history);
export const shownHistory = (state: State): History => state.viewer?.history ?? state.seat.attempt.history;
export const shownPosition = (state: State): Position => current(shownHistory(state));
export const hintedMove = ({ hint }: State): Move | null => (hint && hint !== 'wanted' ? hint.move : null);

/** Whether a lost game may have had a winnable position to go back to. */
export const hasWayBack = ({ seat: { attempt } }: State): boolean =>
  hasChoices(attempt.history.start.rules) && attempt.winnable !== false && attempt.history.cursor > 0;
