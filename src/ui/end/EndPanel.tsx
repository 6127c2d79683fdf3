import { t } from '@lingui/core/macro';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { RunOutcome } from '../../play/run';
import { ShareAttempt } from '../coach/ShareAttempt';
import { Button } from '../common/Button';
import { useApp, useSelect } from '../context';
import { StageResult } from '../journey/StageResult';
import { RankResult } from '../rank/RankResult';
import type { Action } from '../screen/MessageView';
import { DayResult } from '../today/DayResult';
import { DrillResult } from './DrillResult';
import styles from './EndPanel.module.css';
import { Lost, Won } from './Outcome';
import { RewardNews } from './Reward';
import { waysOn } from './waysOn';

/** `solved` is the end of a drill. */
export type End = Exclude<RunOutcome, 'playing'> | 'solved';

/** Laying out a puzzle takes a moment, in which a second tap must not ask for another. */
function Way({ way, primary }: { way: Action; primary: boolean }): ReactElement {
  const [busy, setBusy] = useState(false);
  async function take(): Promise<void> {
    setBusy(true);
    await way.run();
    setBusy(false);
  }
  return (
    <Button primary={primary} disabled={busy} onClick={() => void take()}>
      {way.label}
    </Button>
  );
}

export function EndPanel({ end }: { end: End }): ReactElement {
  const app = useApp();
  const state = useSelect((whole) => whole);
  const { attempt, reward } = state;
  const isLost = end !== 'won' && end !== 'solved';
  const element = useRef<HTMLElement>(null);
  // The panel and not a button, so that one Enter too many deals nothing.
  useEffect(() => element.current!.focus({ preventScroll: true }), [reward]);
  return (
    <section
      ref={element}
      className={`surface panel ${styles.end}`}
      aria-label={t`Result`}
      data-won={end === 'won' || undefined}
      data-stuck={isLost || undefined}
      tabIndex={-1}
    >
      {isLost && <Lost attempt={attempt} />}
      {end === 'solved' && <DrillResult attempt={attempt} />}
      {reward && <RewardNews reward={reward} />}
      {end === 'won' && !reward && (
        <>
          <Won attempt={attempt} />
          <RankResult />
          {/* Each draws nothing unless the attempt is of its way of playing. */}
          <DayResult />
          <StageResult />
        </>
      )}
      <div className={styles.actions} data-arrows>
        {waysOn(app, state, end).map((way, index) =>
          way === 'share' ? (
            <ShareAttempt key={way} />
          ) : (
            <Way key={way.label} way={way} primary={index === 0} />
          ),
        )}
      </div>
    </section>
  );
}
