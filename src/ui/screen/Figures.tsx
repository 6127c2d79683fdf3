import { t } from '@lingui/core/macro';
import { useEffect, useReducer, type CSSProperties, type ReactElement } from 'react';
import { gathers, type ChallengeGoal } from '../../engine/goals';
import { scoreOf } from '../../engine/score';
import { canPlay, countSince, isBoardSpent, NEXT_BOARD, type Run } from '../../play/run';
import { isAtFirstWin } from '../../progress/attempt';
import { makeMove } from '../../store/game/moves';
import { clockMs, hintedMove, liveRun, shownPosition, shownRun } from '../../store/state';
import { openDialog } from '../../store/update';
import { clock } from '../../text/format';
import { goalWords } from '../../text/goals';
import { Icon } from '../common/Icon';
import { useApp, useSelect, useSetting } from '../context';
import { Count } from './Count';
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
        {typeof value === 'number' && value > 999 ? <Count value={value} /> : value}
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
  // The clock may have run on after an undo, or in another device's copy.
  const wonIn = useSelect(({ attempt }) => (isAtFirstWin(attempt) ? attempt.win!.ms : null));
  const rivalTook = useSelect(({ viewer }) => viewer?.rival && 1000 * viewer.rival.result.seconds);
  const ms = rivalTook ?? wonIn ?? clockMs(store.getState(), platform.ticks());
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

/** The count against the number wanted, under the name of what is counted. A tap is a short cut to the title's dialog. */
function Goal({ start, goal }: { start: Run; goal: ChallengeGoal }): ReactElement {
  const app = useApp();
  const count = useSelect((state) => countSince(start, shownRun(state)));
  const { target } = goal;
  const { label, sign } = goalWords(goal);
  const countsMoves = !gathers(goal);
  // Room for the longest count, so that the figures beside it stay still.
  const size = {
    '--share': Math.min(1, count / target),
    '--digits': `${target}`.length,
  } as CSSProperties;
  return (
    <div
      className={`${styles.figure} ${styles.goal}`}
      style={size}
      role="presentation"
      onClick={() => openDialog(app, 'games')}
    >
      <span aria-hidden="true">
        <data>{label}</data> {sign && <i>{sign}</i>}
      </span>
      <b role="group" aria-label={t`Goal`} aria-live={countsMoves ? 'off' : 'polite'} aria-atomic>
        <data {...(countsMoves && { role: 'group', 'aria-label': t`Moves` })}>
          {count > 999 ? <Count value={count} /> : count}
        </data>
        <small>
          /<Count value={target} />
        </small>
      </b>
    </div>
  );
}

function NextBoard({ boards }: { boards: number }): ReactElement {
  const app = useApp();
  const board = useSelect((state) => boards - shownRun(state).ahead.length);
  const can = useSelect((state) => !state.viewer && canPlay(liveRun(state), NEXT_BOARD));
  const due = useSelect((state) => isBoardSpent(liveRun(state)));
  const hinted = useSelect((state) => hintedMove(state)?.kind === NEXT_BOARD.kind);
  const figure = `${board}/${boards}`;
  if (!can) return <Figure label={t`Board`} value={figure} />;
  return (
    <button
      className={`${styles.figure} ${styles.next}`}
      aria-label={t`Next board (this is ${board} of ${boards})`}
      data-due={due || undefined}
      data-hint={hinted ? '' : undefined}
      // A double click would give up a board that the player has not seen.
      onClick={({ detail }) => detail < 2 && makeMove(app, NEXT_BOARD)}
    >
      <span>{t`Next board`}</span>
      <strong>
        <data>{figure}</data>
        <Icon name="next" />
      </strong>
    </button>
  );
}

/** A goal takes the place of the score and the time, which do not matter to it. */
export function Figures(): ReactElement {
  const calm = useSetting('calm');
  const start = useSelect((state) => state.attempt.history.start);
  const { goal, ahead } = start;
  return (
    <div className={styles.figures}>
      {goal ? <Goal start={start} goal={goal} /> : !calm && <Score />}
      {(!goal || gathers(goal)) && <Moves />}
      {!goal && !calm && <Clock />}
      {ahead.length > 0 && <NextBoard boards={ahead.length + 1} />}
    </div>
  );
}
