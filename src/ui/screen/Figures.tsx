import { t } from '@lingui/core/macro';
import { useEffect, useReducer, type ReactElement } from 'react';
import { scoreOf } from '../../engine/score';
import { clockMs, shownPosition } from '../../store/state';
import { clock } from '../../text/format';
import { useApp, useSelect, useSetting } from '../context';
import styles from './Header.module.css';

/** As in `59:59`. A longer figure is set smaller, and takes no more room. */
const FITS = 5;

function Figure({
  label,
  value,
  role = 'group',
}: {
  label: string;
  value: string | number;
  role?: 'timer' | 'group';
}): ReactElement {
  return (
    <div className={styles.figure}>
      <span aria-hidden="true">{label}</span>
      <b role={role} aria-label={label} data-long={`${value}`.length > FITS || undefined}>
        {value}
      </b>
    </div>
  );
}

/** The tick stays in here: it never passes through the store. */
function Clock(): ReactElement {
  const { store, platform } = useApp();
  const running = useSelect((state) => state.clockSince !== null);
  useSelect(({ attempt, clockSince }) => (clockSince === null ? attempt.ms : attempt.id));
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  const ms = clockMs(store.getState(), platform.ticks());
  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(tick, 1000 - (ms % 1000));
    return () => clearTimeout(timer);
  });
  return <Figure label={t`Time`} role="timer" value={clock(ms)} />;
}

function Score(): ReactElement {
  return <Figure label={t`Score`} value={useSelect((state) => scoreOf(shownPosition(state)))} />;
}

function Moves(): ReactElement {
  return <Figure label={t`Moves`} value={useSelect((state) => shownPosition(state).moves)} />;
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
