/** How the cards of a celebration move. Lengths are in em, a tenth of the stage. */
import { RANKS, type Card } from '../../engine/cards';

/** With no `card`, it lies face down. */
export interface Pose {
  readonly card?: Card;
  readonly from: string;
  readonly to: string;
  readonly delay: number;
}

const cardAt = (index: number): Card => `${RANKS[index % 13]}${'shcd'[index % 4]}` as Card;
const times = (count: number, pose: (index: number) => Pose): Pose[] =>
  Array.from({ length: count }, (_, index) => pose(index));
const turned = (degrees: number, reach: number, drop = 0, size = 1): string =>
  `translateY(${drop}em) rotate(${degrees}deg) translateY(${-reach}em) scale(${size})`;

/** Backs that spin out into a circle. */
export const RING = times(16, (index) => ({
  from: turned(index * 22.5 - 300, 0, 0, 0),
  to: turned(index * 22.5, 3.75, 0, 0.88),
  delay: index * 0.035,
}));

/** Those for a whole game, which take turns. */
export const SHOWS = {
  /** A hand of cards opens over the scarab. */
  fan: times(13, (index) => ({
    card: cardAt(index),
    from: turned(-78, 3.3, 1.7, 0),
    to: turned((index - 6) * 13, 3.7, 1.7, 1.15),
    delay: index * 0.045,
  })),
  /** The ring, with every other card face up. */
  wheel: RING.map((pose, index) => ({
    ...pose,
    card: index % 2 ? undefined : cardAt([12, 11, 10, 0][(index / 2) % 4]! + 13 * Math.floor(index / 4)),
  })),
  /** The pyramid is built again, from the ground up. */
  pyramid: [5, 4, 3, 2, 1].flatMap((length, row) =>
    times(length, (index) => {
      const x = (index - (length - 1) / 2) * 1.62;
      return {
        card: length === 1 ? 'Kh' : undefined,
        from: `translate(${x * 2}em, -7em) rotate(${x * 40}deg) scale(0)`,
        to: `translate(${x}em, ${3.6 - row * 1.3}em) rotate(0deg) scale(1)`,
        delay: row * 0.2 + index * 0.04,
      };
    }),
  ),
};
