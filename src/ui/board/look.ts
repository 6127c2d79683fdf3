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

export const DEFAULT_LOOK: Look = { pack: 'egyptian', values: false, leftHanded: false, pace: 1 };

/** Each has a shape of its own as well as a colour. `both` is in a blamed move and in a better one. */
export type Mark = 'hint' | 'lesson' | 'partner' | 'blamed' | 'better' | 'both' | 'cover' | 'refused';
export type Target = Card | 'stock';
export type Marks = ReadonlyMap<Target, Mark>;

export const targetsOf = (move: RunMove | null | undefined): readonly Target[] =>
  !move || move.kind === 'next' ? [] : move.kind === 'remove' ? move.cards : ['stock'];

/** Where a target is in two groups, the later one wins. */
export const marksOf = (...groups: (readonly [Mark, readonly Target[]])[]): Marks =>
  new Map(groups.flatMap(([mark, targets]) => targets.map((target) => [target, mark] as const)));
