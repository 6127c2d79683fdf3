import { plural, t } from '@lingui/core/macro';
import { useEffect, useRef, type CSSProperties, type ReactElement } from 'react';
import { canRedo, current } from '../../play/history';
import { wayOf } from '../../progress/ways';
import { closeViewer, playOn, showAnswer, showMove } from '../../store/coach/review';
import { doing, nameIn } from '../../text/hints';
import { Button } from '../common/Button';
import { useBack } from '../common/useBack';
import { useApp, useSelect } from '../context';
import { AidButton } from './AidButton';
import { Finding } from './Finding';
import { isAboutHiddenCard } from './marks';
import { OpenPiles } from './OpenPiles';
import { RepeatedHabit } from './RepeatedHabit';
import styles from './Review.module.css';

export function ReviewPanel(): ReactElement | null {
  const app = useApp();
  const viewer = useSelect((state) => state.viewer);
  const pilesOpen = useSelect((state) => wayOf(state.attempt).openPiles);
  const element = useRef<HTMLElement>(null);
  useBack(() => closeViewer(app));
  useEffect(() => element.current?.focus({ preventScroll: true }), []);
  if (!viewer) return null;

  const { history, finding, answered, complete } = viewer;
  const { cursor, steps } = history;
  const next = steps[cursor];
  const [move, count] = [current(history).moves + 1, steps.at(-1)?.after.position.moves ?? 0];
  const place = next
    ? t`Move ${move} of ${count}: ${{ doing: doing(next.move, nameIn(current(history))) }}`
    : t`The end, after ${plural(count, { one: '# move', other: '# moves' })}`;
  return (
    <section
      ref={element}
      className={`surface panel ${styles.review}`}
      aria-label={t({ context: 'heading', message: 'Review' })}
      tabIndex={-1}
    >
      <div className={styles.scroller} role="region" aria-label={t`What the review found`} tabIndex={0}>
        <div className={styles.finding} role="status">
          <Finding viewer={viewer} />
        </div>
        {!pilesOpen && isAboutHiddenCard(viewer) && <OpenPiles />}
      </div>
      {finding?.kind === 'move' && <RepeatedHabit lost={finding} />}
      <div className={styles.timeline}>
        <Button
          look="quiet"
          icon="previous"
          aria-label={t`Previous`}
          disabled={cursor === 0}
          onClick={() => showMove(app, cursor - 1)}
        />
        <div>
          <small>{next ? t`Move ${move} of ${count}` : place}</small>
          {finding?.kind === 'move' && (
            <i style={{ '--at': finding.index / steps.length } as CSSProperties} />
          )}
          <input
            type="range"
            min={0}
            max={steps.length}
            value={cursor}
            aria-label={t`Step`}
            aria-valuetext={place}
            onChange={(event) => showMove(app, event.target.valueAsNumber)}
          />
        </div>
        <Button
          look="quiet"
          icon="next"
          aria-label={t`Next`}
          disabled={!canRedo(history)}
          onClick={() => showMove(app, cursor + 1)}
        />
        <Button look="quiet" icon="close" aria-label={t`Close`} onClick={() => closeViewer(app)} />
      </div>
      {finding?.kind === 'move' && (
        <div className={styles.actions}>
          <AidButton primary onClick={() => playOn(app)}>
            {answered ? t`Play on from there` : t`Let me find it`}
          </AidButton>
          {/* The move to advise is chosen along with the odds. */}
          <AidButton disabled={!complete || answered} onClick={() => showAnswer(app)}>
            {t`Show the answer`}
          </AidButton>
        </div>
      )}
    </section>
  );
}
