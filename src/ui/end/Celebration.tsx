import type { CSSProperties, ReactElement } from 'react';
import { RANKS, rankOf, suitOf, type Card } from '../../engine/cards';
import type { Layout } from '../board/layout';
import { CardFace, type Pack } from '../cards/CardFace';
import styles from './Celebration.module.css';

/** Lengths are in em, a tenth of the stage. A card with no `card` lies face down. */
interface Pose {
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

const SHOWS = {
  /** A hand of cards opens over the rising sun. */
  fan: times(13, (index) => ({
    card: cardAt(index),
    from: turned(-78, 3.3, 1.7, 0),
    to: turned((index - 6) * 13, 3.7, 1.7, 1.15),
    delay: index * 0.045,
  })),
  /** The cards spin out as the sun's rays. */
  wheel: times(16, (index) => ({
    card: index % 2 ? undefined : cardAt([12, 11, 10, 0][(index / 2) % 4]! + 13 * Math.floor(index / 4)),
    from: turned(index * 22.5 - 300, 0, 0, 0),
    to: turned(index * 22.5, 3.75, 0, 0.88),
    delay: index * 0.035,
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

interface Props {
  readonly layout: Layout;
  readonly pack: Pack;
  /** Whether the piles are empty too, which leaves it the whole table. */
  readonly bare: boolean;
  /** Successive numbers take the shows in turn. */
  readonly turn: number;
}

/** Where the board was. It comes to rest, so a won game left open costs nothing. */
export function Celebration({ layout, pack, bare, turn }: Props): ReactElement {
  const shows = Object.entries(SHOWS);
  const [name, poses] = shows[turn % shows.length]!;
  const { room } = layout;
  const area = bare ? { ...room, x: layout.area.x, y: room.height / 2 } : layout.area;
  const stage = {
    left: area.x,
    top: area.y,
    fontSize: Math.min(area.width, area.height, 2 * area.x, 2 * (room.width - area.x)) / 10.4,
  };
  return (
    <div className={styles.stage} style={stage} data-show={name} aria-hidden="true">
      <div className={styles.sun} />
      {Array.from({ length: 28 }, (_, index) => (
        <i
          key={index}
          style={
            {
              '--turn': `${index * 137.5}deg`,
              '--reach': `${-4 - (index % 5) * 0.6}em`,
              '--delay': (index % 7) * 0.09,
            } as CSSProperties
          }
        />
      ))}
      {poses.map(({ card, from, to, delay }, index) => (
        <div
          key={index}
          className={styles.card}
          style={{ transform: to, '--from': from, '--delay': delay } as CSSProperties}
        >
          {card && <CardFace rank={rankOf(card)} suit={suitOf(card)} pack={pack} />}
        </div>
      ))}
    </div>
  );
}
