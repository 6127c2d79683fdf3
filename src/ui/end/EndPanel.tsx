import { t } from '@lingui/core/macro';
import { useEffect, useRef, type ReactElement } from 'react';
import { hasChoices } from '../../engine/rules';
import { wayOf } from '../../progress/ways';
import { openReview } from '../../store/coach/review';
import { goBack } from '../../store/coach/tries';
import { restart } from '../../store/game/moves';
import { continueAttempt, newDeal, playAgain, waitingAttempt } from '../../store/game/open';
import { hasWayBack } from '../../store/state';
import { AidButton } from '../coach/AidButton';
import { NextPuzzle } from '../coach/Puzzles';
import { ShareAttempt } from '../coach/ShareAttempt';
import { LevelOffer } from '../coach/WinNotes';
import { Button } from '../common/Button';
import { useApp, useSelect } from '../context';
import { JourneyOffer, NextStage, StageResult } from '../journey/StageResult';
import { DayResult, NextToday } from '../today/DayResult';
import styles from './EndPanel.module.css';
import { Lost, Won } from './Outcome';

export function EndPanel({ won }: { won: boolean }): ReactElement {
  const app = useApp();
  const attempt = useSelect((state) => state.attempt);
  const retry = useSelect(hasWayBack) && !won;
  const waiting = useSelect((state) => waitingAttempt(state)?.id);
  const goingBack = useSelect((state) => state.goingBack);
  const { ordinary, counted, puzzle } = wayOf(attempt);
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
      {won ? <Won attempt={attempt} /> : <Lost attempt={attempt} />}
      {/* What a way of playing has to say of its end. Each draws nothing unless the attempt is of its way. */}
      <DayResult />
      <StageResult />
      <div className={styles.actions} data-arrows>
        {retry && <Button primary onClick={() => restart(app)}>{t`Try again`}</Button>}
        {retry && (
          <AidButton
            disabled={goingBack}
            onClick={() => void goBack(app)}
          >{t`Back to the losing move`}</AidButton>
        )}
        {/* Likewise, where a way of playing leads on to. */}
        <NextToday primary={!retry} />
        <NextPuzzle primary={!retry} />
        <NextStage primary={!retry} />
        {waiting && (
          <Button primary={!retry && ordinary} onClick={() => continueAttempt(app, waiting)}>
            {t`Back to your game`}
          </Button>
        )}
        {(ordinary || counted) && (
          <Button primary={!retry && ordinary && !waiting} onClick={() => newDeal(app)}>
            {t`Next deal`}
          </Button>
        )}
        {won && <Button onClick={() => playAgain(app)}>{t`Play again`}</Button>}
        {hasChoices(attempt.game.rules) && !(won && puzzle) && (
          <Button onClick={() => void openReview(app)}>{t`Review`}</Button>
        )}
        {won && <ShareAttempt />}
        {won && <LevelOffer />}
        {won && ordinary && <JourneyOffer />}
      </div>
    </section>
  );
}
