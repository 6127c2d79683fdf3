import { useEffect, useReducer, type ReactElement } from 'react';
import { scoreOf } from '../../engine/score';
import { clockMs, shownPosition } from '../../store/state';
import { screenText } from '../../text/en/screen';
import { useApp, useSelect, useSetting } from '../context';
import { useText } from '../useText';
import styles from './Header.module.css';

/** As in `59:59`. A longer figure is set smaller, and takes no more room. */
const FITS = 5;

function Figure({ name, value }: { name: 'score' | 'moves' | 'time'; value: string | number }): ReactElement {
  const t = useText(screenText);
  return (
    <div className={styles.figure}>
      <span aria-hidden="true">{t[name]}</span>
      <b
        role={name === 'time' ? 'timer' : 'group'}
        aria-label={t[name]}
        data-long={`${value}`.length > FITS || undefined}
      >
        {value}
      </b>
    </div>
  );
}

/** The tick stays in here: it never passes through the store. */
function Clock(): ReactElement {
  const { store, platform } = useApp();
  const t = useText(screenText);
  const running = useSelect((state) => state.clockSince !== null);
  useSelect(({ attempt, clockSince }) => (clockSince === null ? attempt.ms : attempt.id));
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  const ms = clockMs(store.getState(), platform.ticks());
  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(tick, 1000 - (ms % 1000));
    return () => clearTimeout(timer);
  });
  return <Figure name="time" value={t.clock(ms)} />;
}

function Score(): ReactElement {
  return <Figure name="score" value={useSelect((state) => scoreOf(shownPosition(state)))} />;
}

function Moves(): ReactElement {
  return <Figure name="moves" value={useSelect((state) => shownPosition(state).moves)} />;
}

export function Figures(): ReactElement {
  const calm = useSetting('calm');
  return (
    <div className={styles.figures}>
      {!calm && <Score />}
      <Moves />
      {!calm && <Clock />}
    </div>
  );
}
