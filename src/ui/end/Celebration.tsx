import { useRef, useState, type CSSProperties, type ReactElement } from 'react';
import { rankOf, suitOf } from '../../engine/cards';
import { CardFace } from '../cards/CardFace';
import { useListener } from '../common/useListener';
import { useRoom } from '../common/useRoom';
import { useSetting } from '../context';
import styles from './Celebration.module.css';
import { useShow } from './useShow';

const SPARKS = 21;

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

/** Where the board was, once the cards have been swept away. */
export function Celebration(): ReactElement {
  const pack = useSetting('pack');
  const element = useRef<HTMLDivElement>(null);
  const room = useRoom(element);
  const { name, poses = [], centre, bursts = 1, style } = useShow();
  useListener('pointerdown', skipStaging);
  useListener('keydown', skipStaging);

  const size = room ? Math.min(room.width, room.height) / 10.8 : 0;
  const aside = room ? Math.max(room.offCentre ?? 0, size * 5.4 - room.width / 2) : 0;
  const stage = { fontSize: size, marginLeft: Math.min(aside, (room?.width ?? 0) / 2 - size * 5.4) };
  // A show that follows another has no cards to wait for.
  const [first] = useState(name);
  return (
    <div ref={element} className={styles.room} data-follows={name !== first || undefined} aria-hidden="true">
      {room && (
        <div key={name} className={styles.stage} style={{ ...stage, ...style }} data-show={name}>
          <div className={styles.glory}>
            <div className={styles.rays} />
          </div>
          <div className={styles.cards}>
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
          {centre && <div className={styles.centre}>{centre}</div>}
          {Array.from({ length: SPARKS * bursts }, (_, index) => (
            <i
              key={index}
              style={
                {
                  '--at': index % SPARKS,
                  '--burst': Math.floor(index / SPARKS),
                  '--reach': `${-4 - (index % 5) * 0.5}em`,
                } as CSSProperties
              }
            />
          ))}
        </div>
      )}
    </div>
  );
}
