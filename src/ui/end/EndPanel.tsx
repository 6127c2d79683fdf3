import { t } from '@lingui/core/macro';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { RunOutcome } from '../../play/run';
import { hasRivals } from '../../store/rivals/own';
import { Button } from '../common/Button';
import { useApp, useSelect } from '../context';
import { StageResult } from '../journey/StageResult';
import { RankResult } from '../rank/RankResult';
import { RivalsResult } from '../rivals/RivalsResult';
import type { Action } from '../screen/MessageView';
import { DayResult } from '../today/DayResult';
import { DrillResult } from './DrillResult';
import styles from './EndPanel.module.css';
import { Lost, Title, Won } from './Outcome';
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
  const isContest = hasRivals(state);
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
      data-contest={isContest || undefined}
      tabIndex={-1}
    >
      {reward && <RewardNews reward={reward} />}
      {end === 'solved' && <DrillResult attempt={attempt} />}
      {end !== 'solved' && !reward && (
        <>
          <Title attempt={attempt} won={!isLost} />
          {isContest ? <RivalsResult /> : isLost ? <Lost attempt={attempt} /> : <Won attempt={attempt} />}
        </>
      )}
      {end === 'won' && !reward && (
        <div className={styles.gains}>
          <RankResult />
          {/* Each draws nothing unless the attempt is of its way of playing. */}
          <DayResult />
          <StageResult />
        </div>
      )}
      <div className={styles.actions} data-arrows>
        {waysOn(app, state, end).map((way, index) => (
          <Way key={way.label} way={way} primary={index === 0} />
        ))}
      </div>
    </section>
  );
}
