/** What a board is told to show, and how. It knows no rules, and decides nothing. */
import type { Board } from '../../engine/boards';
import type { Card } from '../../engine/cards';
import type { RunMove } from '../../play/run';
import type { Pack } from '../cards/CardFace';

/** What the player's settings say of how a board is drawn. */
export interface Look {
  readonly pack: Pack;
  /** Whether jack, queen and king show 11, 12 and 13. */
  readonly values: boolean;
  readonly leftHanded: boolean;
  /** Stretches every motion; 0 for none. */
  readonly pace: number;
  /** The cards that show their rank alone, since no suit was given for them. */
  readonly suitless?: readonly Card[];
}

/** What a game needs room for. */
export interface Shape {
  readonly board: Board;
  /** The top card of an `open` stock lies face up beside it. */
  readonly stock: 'none' | 'closed' | 'open';
  readonly wastes: number;
  /** Whether the top three of the waste are spread. */
  readonly spread: boolean;
  /** Where the piles are laid open, the most cards that they will hold; otherwise 0. */
  readonly fanned: number;
}

/** Where the cards are, and what can be played. */
export interface View {
  readonly shape: Shape;
  /** By slot; null once emptied. */
  readonly board: readonly (Card | null)[];
  /** The rows of the board that still hold a card. */
  readonly rowsHeld: readonly number[];
  /** Top card first. */
  readonly stock: readonly Card[];
  /** Each with its top card last. */
  readonly wastes: readonly (readonly Card[])[];
  /** The pairs and kings that have gone, in order. */
  readonly taken: readonly (readonly Card[])[];
  readonly redealsLeft: number;
  /** The cards that can be picked. */
  readonly playable: readonly Card[];
  /** The pairs and kings that can go. */
  readonly removals: readonly (readonly Card[])[];
  readonly stockAction: 'turn' | 'redeal' | null;
}

/** Each has a shape of its own as well as a colour. `wanted` is a card of the rank that a goal asks for. */
export type Mark = 'hint' | 'lesson' | 'partner' | 'blamed' | 'better' | 'cover' | 'refused' | 'wanted';
export type Target = Card | 'stock';
export type Marks = ReadonlyMap<Target, Mark>;

export interface Shown {
  readonly view: View;
  /** How many rows play began with, so that an endgame can have larger cards. Without it, all. */
  readonly rows?: number;
  readonly marks?: Marks;
  readonly selected?: Card | null;
  /** Each is drawn as an arrow from its first card to its second, or to the pile that hides that card. */
  readonly arrows?: readonly (readonly [from: Card, to: Card])[];
  /** When this changes the cards do not travel to their new places: they are dealt afresh. */
  readonly dealId?: string;
  /** Whether it is only to be looked at. */
  readonly locked?: boolean;
  /** After the end the stock can be used no more, and after a win what is left is swept away. */
  readonly end?: 'won' | 'lost';
}

export const targetsOf = (move: RunMove | null | undefined): readonly Target[] =>
  !move || move.kind === 'next' ? [] : move.kind === 'remove' ? move.cards : ['stock'];

/** A target has one mark: where it is in two groups, the later one wins. */
export const marksOf = (...groups: (readonly [Mark, readonly Target[]])[]): Marks =>
  new Map(groups.flatMap(([mark, targets]) => targets.map((target) => [target, mark] as const)));
