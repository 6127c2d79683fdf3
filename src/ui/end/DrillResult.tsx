/** Why a drill's answer was right. The table shows it on the cards that the drill began with. */
import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { dangerIn } from '../../coach/danger';
import type { Attempt } from '../../progress/attempt';
import { wayOf } from '../../progress/ways';
import type { Trial } from '../../store/state';
import { theCard } from '../../text/cards';
import { capital, sentences } from '../../text/format';
import { doing, nameIn } from '../../text/hints';
import { describeCost } from '../../text/reasons';
import { useSelect } from '../context';
import styles from './EndPanel.module.css';

function explain(attempt: Attempt, trial: Trial | null): string {
  const { position } = attempt.history.start;
  const danger = wayOf(attempt).pointing && dangerIn(position);
  if (danger) {
    const [partner, card] = [theCard(danger.partner, 'subject'), theCard(danger.card, 'object')];
    return t`Only ${partner} can take ${card}: the other three partners lie above or below. Save it for that.`;
  }
  if (trial?.kind !== 'solved') return '';
  const { move, reason } = trial.trap;
  const lost = capital(t`${{ doing: doing(move, nameIn(position, true)) }} would have lost.`);
  return sentences(lost, describeCost(reason, move));
}

export function DrillResult({ attempt }: { attempt: Attempt }): ReactElement {
  const trial = useSelect((state) => state.trial);
  return (
    <>
      <div className={styles.title}>
        <h2>{t`That’s right`}</h2>
      </div>
      <p role="status">{explain(attempt, trial)}</p>
    </>
  );
}
