import { useEffect, useRef, type CSSProperties, type ReactElement } from 'react';
import { canRedo } from '../../play/history';
import { playOn } from '../../store/coach/review';
import { closeViewer, showMove } from '../../store/coach/viewer';
import { reviewText } from '../../text/en/review';
import { Button } from '../common/Button';
import { useBack } from '../common/useBack';
import { useApp, useSelect } from '../context';
import { useText } from '../useText';
import { Finding } from './Finding';
import styles from './Review.module.css';

export function ReviewPanel(): ReactElement | null {
  const app = useApp();
  const t = useText(reviewText);
  const viewer = useSelect((state) => state.viewer);
  const element = useRef<HTMLElement>(null);
  useBack(() => closeViewer(app));
  useEffect(() => element.current?.focus({ preventScroll: true }), []);
  if (!viewer) return null;

  const { history, finding } = viewer;
  const { cursor, steps } = history;
  const next = steps[cursor];
  const place = next ? t.place(cursor, steps.length, next.move) : t.end(steps.length);
  return (
    <section ref={element} className={`surface panel ${styles.review}`} aria-label={t.title} tabIndex={-1}>
      <div className={styles.scroller} role="region" aria-label={t.finding} tabIndex={0}>
        <div className={styles.finding} role="status">
          <Finding viewer={viewer} />
        </div>
      </div>
      <div className={styles.timeline}>
        <Button
          look="quiet"
          icon="previous"
          aria-label={t.previous}
          disabled={cursor === 0}
          onClick={() => showMove(app, cursor - 1)}
        />
        <div>
          <small>{next ? t.count(cursor, steps.length) : place}</small>
          {finding?.kind === 'move' && (
            <i style={{ '--at': finding.index / steps.length } as CSSProperties} />
          )}
          <input
            type="range"
            min={0}
            max={steps.length}
            value={cursor}
            aria-label={t.step}
            aria-valuetext={place}
            onChange={(event) => showMove(app, event.target.valueAsNumber)}
          />
        </div>
        <Button
          look="quiet"
          icon="next"
          aria-label={t.next}
          disabled={!canRedo(history)}
          onClick={() => showMove(app, cursor + 1)}
        />
      </div>
      <div className={styles.actions}>
        {finding?.kind === 'move' && (
          <Button primary onClick={() => playOn(app)}>
            {t.playOn}
          </Button>
        )}
        <Button onClick={() => closeViewer(app)}>{t.close}</Button>
      </div>
    </section>
  );
}
