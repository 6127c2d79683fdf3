/** What the end panel says of a win, and of a loss. */
import { plural, t } from '@lingui/core/macro';
import { useEffect, useState, type ReactElement } from 'react';
import { parAfter, starsOf } from '../../coach/stars';
import { gathers } from '../../engine/goals';
import { cardsToClear } from '../../engine/position';
import { hasChoices } from '../../engine/rules';
import { current, currentRun } from '../../play/history';
import { countSince } from '../../play/run';
import { isAtFirstWin, type Attempt } from '../../progress/attempt';
import type { Best } from '../../progress/savedAttempt';
import { wayOf } from '../../progress/ways';
import { earnsStars } from '../../store/coach/facts';
import { currentStats } from '../../store/state';
import { addRecords } from '../../store/update';
import { clock, number, sentences } from '../../text/format';
import { Stars } from '../common/Stars';
import { useApp, useSelect, useSetting } from '../context';
import styles from './EndPanel.module.css';

/** Where the table shows a later win than the one on record. */
export function FirstWinStands(): ReactElement | false {
  const isLater = useSelect(({ attempt }) => !!attempt.win && !isAtFirstWin(attempt));
  return isLater && <p>{t`Your first win stands. Restart to better it.`}</p>;
}

function Streak(): ReactElement | false {
  const wins = useSelect((state) => currentStats(state).streak);
  return wins > 1 && <p>{t`That makes ${{ wins: number(wins) }} in a row.`}</p>;
}

/** At the first win that shows one. */
function WhatParIs(): ReactElement | false {
  const app = useApp();
  const [isNew] = useState(!app.store.getState().progress.learnt.par);
  useEffect(() => void (isNew && addRecords(app, { learnt: { par: 1 } })), [app, isNew]);
  return isNew && <p className={styles.why}>{t`Par is the fewest moves possible.`}</p>;
}

export function Title({ attempt, won }: { attempt: Attempt; won: boolean }): ReactElement {
  const { win, par, goal } = attempt;
  return (
    <div className={styles.title}>
      <h2>{won ? t`You won` : goal ? t`Goal missed` : t`No moves left`}</h2>
      {won && win?.counted && earnsStars(attempt) && <Stars count={starsOf(win, par)} />}
    </div>
  );
}

/** Only an attempt's first win is recorded, so that is the one shown. */
export function Won({ attempt }: { attempt: Attempt }): ReactElement {
  const calm = useSetting('calm');
  const win = attempt.win!;
  const { score, moves, ms } = win;
  const par = attempt.par && parAfter(attempt.par, moves);
  const { counted, ordinary, date } = wayOf(attempt);
  const result = (value: string | number, unit: string, best?: Best): ReactElement => (
    <li>
      <b>{typeof value === 'number' ? number(value) : value}</b> {unit}{' '}
      {best && attempt.bests.includes(best) && <em>{t`New best`}</em>}
    </li>
  );
  return (
    <>
      {!win.counted && <p>{t`The solution was shown: this counts as played, not won.`}</p>}
      {win.counted && counted && !date && <Streak />}
      <ul className={styles.results}>
        {!calm &&
          (counted || ordinary) &&
          result(score, plural({ count: score }, { one: 'point', other: 'points' }), 'score')}
        {result(moves, plural({ count: moves }, { one: 'move', other: 'moves' }), 'moves')}
        {par && result(par.moves, par.proved ? t`par` : t`best known`)}
        {!calm && result(clock(ms), t`on the clock`, 'time')}
      </ul>
      {par?.proved && <WhatParIs />}
      <FirstWinStands />
    </>
  );
}

function describeGap({ history }: Attempt): string {
  const { goal } = history.start;
  if (gathers(goal))
    return t`You reached ${{ count: number(countSince(history.start, currentRun(history))) }} of ${{ target: number(goal.target) }}.`;
  const count = cardsToClear(current(history)).length;
  return plural(count, { one: '# card from a win.', other: '# cards from a win.' });
}

export function Lost({ attempt }: { attempt: Attempt }): ReactElement {
  const blameless = hasChoices(attempt.game.rules)
    ? attempt.winnable === false && t`This deal could never be won.`
    : t`No choice of yours could have changed that.`;
  return <p>{sentences(describeGap(attempt), blameless)}</p>;
}
