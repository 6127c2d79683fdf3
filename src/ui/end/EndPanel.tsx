import { plural, t } from '@lingui/core/macro';
import { useEffect, useRef, type ReactElement } from 'react';
import { cardsToClear } from '../../coach/cardsToClear';
import { parAfter, starsOf } from '../../coach/stars';
import { hasChoices } from '../../engine/rules';
import { scoreOf } from '../../engine/score';
import { hasWon, type Attempt, type Best } from '../../progress/attempt';
import { wayOf } from '../../progress/ways';
import { current } from '../../play/history';
import { goBack, openReview } from '../../store/coach/review';
import { continueAttempt, newDeal, waitingAttempt } from '../../store/game/open';
import { hasWayBack } from '../../store/state';
import { clock } from '../../text/format';
import { ShareAttempt } from '../coach/ShareButton';
import { LevelOffer, Streak } from '../coach/WinNotes';
import { Button } from '../common/Button';
import { Stars } from '../common/Stars';
import { useApp, useSelect, useSetting } from '../context';
import styles from './EndPanel.module.css';

function Results({ attempt }: { attempt: Attempt }): ReactElement {
  const calm = useSetting('calm');
  const { win, ms } = attempt;
  const position = current(attempt.history);
  const par = attempt.par && parAfter(attempt.par, position.moves);
  // Only an attempt's first win is recorded, so only that one can be a best.
  const bests = win?.ms === ms && win.moves === position.moves ? attempt.bests : [];
  const result = (value: string | number, unit: string, best?: Best): ReactElement => (
    <li>
      <b>{value}</b> {unit} {best && bests.includes(best) && <em>{t`New best`}</em>}
    </li>
  );
  return (
    <ul className={styles.results}>
      {!calm &&
        result(
          scoreOf(position),
          plural({ count: scoreOf(position) }, { one: 'point', other: 'points' }),
          'score',
        )}
      {result(position.moves, plural({ count: position.moves }, { one: 'move', other: 'moves' }), 'moves')}
      {par && result(par.moves, par.proved ? t`par` : t`best known`)}
      {!calm && result(clock(ms), t`on the clock`, 'time')}
    </ul>
  );
}

function Won({ attempt }: { attempt: Attempt }): ReactElement {
  const counts = hasWon(attempt) && wayOf(attempt).counted;
  return (
    <>
      <div className={styles.title}>
        <h2>{t`You won`}</h2>
        {counts && <Stars count={starsOf(attempt.win!, attempt.par)} />}
      </div>
      {!hasWon(attempt) && <p>{t`The solution was shown: this counts as played, not won.`}</p>}
      {counts && <Streak />}
      <Results attempt={attempt} />
    </>
  );
}

function Stuck({ attempt }: { attempt: Attempt }): ReactElement {
  const position = current(attempt.history);
  const { rules } = position;
  return (
    <>
      <div className={styles.title}>
        <h2>{t`No moves left`}</h2>
      </div>
      <p>
        {plural(
          { count: cardsToClear(position).length },
          { one: '# card from a win.', other: '# cards from a win.' },
        )}{' '}
        {!hasChoices(rules)
          ? t`No choice of yours could have changed that.`
          : attempt.winnable === false && t`This deal could never be won.`}
      </p>
    </>
  );
}

export function EndPanel({ won }: { won: boolean }): ReactElement {
  const app = useApp();
  const attempt = useSelect((state) => state.attempt);
  const wayBack = useSelect(hasWayBack) && !won;
  const waiting = useSelect((state) => waitingAttempt(state)?.id);
  const goingBack = useSelect((state) => state.goingBack);
  const element = useRef<HTMLElement>(null);
  // The panel and not a button, so that one Enter too many deals nothing.
  useEffect(() => element.current!.focus({ preventScroll: true }), []);
  return (
    <section
      ref={element}
      className={`surface panel ${styles.end}`}
      aria-label={t`Result`}
      data-won={won || undefined}
      data-stuck={!won || undefined}
      tabIndex={-1}
    >
      {won ? <Won attempt={attempt} /> : <Stuck attempt={attempt} />}
      <div className={styles.actions} data-arrows>
        {wayBack && (
          <Button primary data-whole disabled={goingBack} onClick={() => void goBack(app)}>
            {t`Back to the last winnable position`}
          </Button>
        )}
        {waiting && (
          <Button primary={!wayBack} onClick={() => continueAttempt(app, waiting)}>
            {t`Back to your game`}
          </Button>
        )}
        <Button primary={!wayBack && !waiting} onClick={() => newDeal(app)}>
          {t`Next deal`}
        </Button>
        {hasChoices(attempt.game.rules) && <Button onClick={() => void openReview(app)}>{t`Review`}</Button>}
        {won && <ShareAttempt />}
        {won && <LevelOffer />}
      </div>
    </section>
  );
}
