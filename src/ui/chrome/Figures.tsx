import { useEffect, useReducer, type ReactElement } from 'react';
import { scoreOf } from '../../engine/score';
import { formatTime } from '../../text/words';
import { clockMs, shownPosition } from '../../store/state';
import { useApp, useSelect, useSetting } from '../context';
import styles from './Chrome.module.css';

function Figure({ name, value }: { name: string; value: string | number }): ReactElement {
  return (
    <div className={styles.figure}>
      <span aria-hidden="true">{name}</span>
      <b role={name === 'Time' ? 'timer' : 'group'} aria-label={name}>
        {value}
      </b>
    </div>
  );
}

/** The tick stays in here: it never passes through the store. */
function Clock(): ReactElement {
  const { store, platform } = useApp();
  const running = useSelect((state) => state.clockSince !== null);
  useSelect((state) => state.attempt.ms);
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  const ms = clockMs(store.getState(), platform.ticks());
  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(tick, 1000 - (ms % 1000));
    return () => clearTimeout(timer);
  });
  return <Figure name="Time" value={formatTime(ms)} />;
}

export function Figures(): ReactElement {
  const score = useSelect((state) => scoreOf(shownPosition(state)));
  const moves = useSelect((state) => shownPosition(state).moves);
  const calm = useSetting('calm');
  return (
    <div className={styles.figures}>
      {!calm && <Figure name="Score" value={score} />}
      <Figure name="Moves" value={moves} />
      {!calm && <Clock />}
    </div>
  );
}
