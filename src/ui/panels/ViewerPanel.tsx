import { useEffect, useRef, type CSSProperties, type ReactElement } from 'react';
import { canRedo } from '../../progress/history';
import { describeHopeless, describeLosingMove, describePar } from '../../text/reviewText';
import type { Settings } from '../../progress/settings';
import { doing } from '../../text/words';
import { NEVER_WINNABLE } from '../../store/coach';
import type { Viewer } from '../../store/state';
import { closeViewer, playOnFrom, showMove, stepViewer, togglePlaying, watchLine } from '../../store/viewer';
import { Button } from '../chrome/Button';
import { useBack } from '../common/useBack';
import { useApp, useSelect, useSetting } from '../context';
import styles from './ViewerPanel.module.css';

const STEP_MS: Record<Settings['speed'], number> = { slow: 1400, normal: 850, fast: 500, off: 600 };

function Finding({ viewer: { kind, history, finding } }: { viewer: Viewer }): ReactElement {
  const app = useApp();
  if (kind === 'solution') return <p>A winning line. Your own game waits as you left it.</p>;
  switch (finding?.kind) {
    case undefined:
      return <p>Going over the game…</p>;
    case 'unknown':
      return <p>Not sure: the solver gave no answer for this game.</p>;
    case 'alive':
      return <p>This game can still be won.</p>;
    case 'never':
      return (
        <p>
          <b>{NEVER_WINNABLE}</b> {describeHopeless(history)}
        </p>
      );
    case 'par':
      return (
        <>
          <p>{describePar(history.steps.length, finding.par.moves.length, finding.par.shortest)}</p>
          {finding.par.moves.length < history.steps.length && (
            <Button onClick={() => watchLine(app, history.start, finding.par.moves)}>
              Watch the shorter line
            </Button>
          )}
        </>
      );
    case 'move': {
      const [lost, better] = describeLosingMove(history, finding.index, finding.better);
      return (
        <>
          <p>
            <b data-key="blamed">{lost}</b> <span data-key="better">{better}</span>
          </p>
          <Button primary onClick={() => playOnFrom(app, finding.index)}>
            Play on from there
          </Button>
        </>
      );
    }
  }
}

export function ViewerPanel(): ReactElement | null {
  const app = useApp();
  const viewer = useSelect((state) => state.viewer);
  const watched = useSelect((state) => state.visible && !state.dialog);
  const speed = useSetting('speed');
  const element = useRef<HTMLElement>(null);

  useBack(() => closeViewer(app));
  useEffect(() => element.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    if (!viewer?.playing || !watched) return;
    const timer = setTimeout(() => showMove(app, viewer.history.cursor + 1, true), STEP_MS[speed]);
    return () => clearTimeout(timer);
  }, [app, viewer, watched, speed]);

  if (!viewer) return null;
  const { kind, history, playing, finding } = viewer;
  const { cursor, steps } = history;
  const next = steps[cursor];
  const place = next
    ? `Move ${cursor + 1} of ${steps.length}: ${doing(next.move)}`
    : `The end, after move ${steps.length}`;
  const title = kind === 'review' ? 'Review' : 'Solution';
  return (
    <section ref={element} className={`surface panel ${styles.viewer}`} aria-label={title} tabIndex={-1}>
      <div className={styles.finding} role="status">
        <Finding viewer={viewer} />
      </div>
      <div className={styles.timeline}>
        <small>{place}</small>
        {finding?.kind === 'move' && <i style={{ '--at': finding.index / steps.length } as CSSProperties} />}
        <input
          type="range"
          min={0}
          max={steps.length}
          value={cursor}
          aria-label="Step"
          aria-valuetext={place}
          onChange={(event) => showMove(app, event.target.valueAsNumber)}
        />
      </div>
      <div className={styles.controls}>
        <Button look="tool" icon="previous" disabled={cursor === 0} onClick={() => stepViewer(app, -1)}>
          Previous
        </Button>
        <Button look="tool" icon={playing ? 'pause' : 'play'} onClick={() => togglePlaying(app)}>
          {playing ? 'Pause' : 'Play'}
        </Button>
        <Button look="tool" icon="next" disabled={!canRedo(history)} onClick={() => stepViewer(app, 1)}>
          Next
        </Button>
        <Button look="tool" icon="close" onClick={() => closeViewer(app)}>
          Close
        </Button>
      </div>
    </section>
  );
}
