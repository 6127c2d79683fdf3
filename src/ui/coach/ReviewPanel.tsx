import { plural, t } from '@lingui/core/macro';
import { useEffect, useRef, type CSSProperties, type ReactElement } from 'react';
import { canRedo, current } from '../../play/history';
import { closeViewer, openReview, playOn, showMove } from '../../store/coach/review';
import type { App, State } from '../../store/state';
import { openDialog } from '../../store/update';
import { capital, dots } from '../../text/format';
import { doing, nameIn } from '../../text/hints';
import { Button } from '../common/Button';
import controls from '../common/controls.module.css';
import { useBack } from '../common/useBack';
import { useApp, useSelect } from '../context';
import type { Action } from '../screen/MessageView';
import { Finding } from './Finding';
import { RepeatedHabit } from './RepeatedHabit';
import styles from './Review.module.css';

function wayOn(app: App, { viewer, attempt }: State): Action | null {
  if (viewer?.rival) return null;
  const finding = viewer?.finding;
  if (finding?.kind === 'move') return { label: t`Find a winning move`, run: () => playOn(app) };
  if (finding?.kind === 'unknown') return { label: t`Try again`, run: () => void openReview(app) };
  const isLonger = finding?.kind === 'par' && finding.par.moves < current(attempt.history).moves;
  return isLonger && !attempt.goal
    ? { label: t`Watch the shorter solution`, run: () => openDialog(app, 'solution') }
    : null;
}

export function ReviewPanel(): ReactElement | null {
  const app = useApp();
  const viewer = useSelect((state) => state.viewer);
  const element = useRef<HTMLElement>(null);
  useBack(() => closeViewer(app));
  useEffect(() => element.current?.focus({ preventScroll: true }), []);
  if (!viewer) return null;

  const { history, finding } = viewer;
  const way = wayOn(app, app.store.getState());
  const { cursor, steps } = history;
  const next = steps[cursor];
  const [move, count] = [current(history).moves + 1, steps.at(-1)?.after.position.moves ?? 0];
  const [does, isMove] = [next && doing(next.move, nameIn(current(history))), next?.move.kind !== 'next'];
  const place = !does
    ? t`The end, after ${plural(count, { one: '# move', other: '# moves' })}`
    : isMove
      ? t`Move ${move} of ${count}`
      : capital(does);
  return (
    <section
      ref={element}
      className={`surface panel ${styles.review}`}
      aria-label={t({ context: 'heading', message: 'Review' })}
      data-rival={!!viewer.rival || undefined}
      tabIndex={-1}
    >
      <div className={controls.scroller} role="region" aria-label={t`What the review found`} tabIndex={0}>
        <div className={styles.finding} role="status">
          <Finding viewer={viewer} />
        </div>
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
          <small>{place}</small>
          {finding?.kind === 'move' && (
            <i style={{ '--at': finding.index / steps.length } as CSSProperties} />
          )}
          <input
            type="range"
            min={0}
            max={steps.length}
            value={cursor}
            aria-label={t`Step`}
            aria-valuetext={dots(place, isMove && !!does && does)}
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
      {way && (
        <Button primary onClick={way.run}>
          {way.label}
        </Button>
      )}
    </section>
  );
}
