import { useRef, useState, type CSSProperties, type ReactElement } from 'react';
import { RANKS, rankOf, suitOf, type Card } from '../../engine/cards';
import { totalOf } from '../../progress/stats';
import { CardFace } from '../cards/CardFace';
import { useListener } from '../common/useListener';
import { useRoom } from '../common/useRoom';
import { useSelect, useSetting } from '../context';
import styles from './Celebration.module.css';
import { RewardPicture } from './Reward';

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

/** What keeps the picture alive repeats, and goes on. All that happens once is part of the staging. */
function skipStaging({ type, target }: Event): void {
  const staged = document.getAnimations().filter(({ effect }) => effect?.getTiming().iterations === 1);
  for (const motion of staged) motion.finish();
  // The click of this touch would land on the panel that it has just brought.
  if (
    type === 'pointerdown' &&
    staged.length > 0 &&
    target instanceof Element &&
    !target.closest('button, dialog')
  )
    target.addEventListener('touchend', (end) => end.preventDefault(), { once: true });
}

/** Where the board was, once the cards have been swept away. The shows take turns. */
export function Celebration(): ReactElement {
  const pack = useSetting('pack');
  const element = useRef<HTMLDivElement>(null);
  const room = useRoom(element);
  const wins = useSelect(({ progress }) => totalOf(progress, 'wins') + Object.keys(progress.stars).length);
  const [turn] = useState(wins);
  const shows = Object.entries(SHOWS);
  const reward = useSelect((state) => state.reward);
  const [name, poses] = reward ? ['reward', []] : shows[turn % shows.length]!;
  useListener('pointerdown', skipStaging);
  useListener('keydown', skipStaging);

  const size = room ? Math.min(room.width, room.height) / 10.8 : 0;
  const aside = room ? Math.max(room.offCentre ?? 0, size * 5.4 - room.width / 2) : 0;
  const stage = { fontSize: size, marginLeft: Math.min(aside, (room?.width ?? 0) / 2 - size * 5.4) };
  return (
    <div ref={element} className={styles.room} aria-hidden="true">
      {room && (
        <div className={styles.stage} style={stage} data-show={name}>
          <div className={styles.sun}>
            <div className={styles.rays} />
          </div>
          {Array.from({ length: 21 }, (_, index) => (
            <i
              key={index}
              style={{ '--at': index, '--reach': `${-4 - (index % 5) * 0.5}em` } as CSSProperties}
            />
          ))}
          <div className={styles.cards}>
            {reward && (
              <div className={styles.reward}>
                <RewardPicture reward={reward} />
              </div>
            )}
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
        </div>
      )}
    </div>
  );
}
