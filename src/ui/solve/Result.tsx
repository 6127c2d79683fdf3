import type { ReactElement } from 'react';
import { outcomeOf } from '../../engine/outcome';
import { unpairedRanks, type Entered } from '../../editor/position';
import { solveText } from '../../text/en/solve';
import { Button } from '../common/Button';
import { useText } from '../useText';
import { describeLine } from './describeLine';
import styles from './Result.module.css';
import type { Asked } from '../useAnswer';
import { useDraft } from './useDraft';

interface WaitingProps {
  readonly asked: Pick<Asked<'bestLine'>, 'done' | 'retry'>;
  readonly progress?: string | null;
}

export function Waiting({ asked, progress }: WaitingProps): ReactElement {
  const t = useText(solveText).result;
  return (
    <div className={`surface ${styles.result}`}>
      <b role="status">{asked.done ? t.failed : t.solving}</b>
      {progress && <small>{progress}</small>}
      {asked.done && <Button onClick={asked.retry}>{t.retry}</Button>}
    </div>
  );
}

interface Props {
  readonly entered: Entered;
  readonly asked: Asked<'bestLine'>;
  readonly onShow: () => void;
  readonly onPlay: () => void;
}

export function Result({ entered, asked, onShow, onPlay }: Props): ReactElement {
  const { result: t, status } = useText(solveText);
  const begun = useDraft((state) => (state.following?.step ?? 0) > 0);
  const { answer, done } = asked;
  if (!answer) return <Waiting asked={asked} />;
  const [chief, ...more] = describeLine(answer, entered);
  const unpaired = unpairedRanks(entered);
  return (
    <div className={`surface ${styles.result}`}>
      <p role="status">
        <b>{chief}</b>{' '}
        {[
          ...more,
          ...(unpaired.length > 0 ? [status.unpaired(unpaired)] : []),
          ...(done ? [] : [t.proving]),
        ].join(' ')}
      </p>
      <small>{answer.moves.length > 0 && t.watchedNote}</small>
      <div className={styles.actions}>
        {outcomeOf(entered.position) === 'playing' && <Button onClick={onPlay}>{t.play}</Button>}
        {answer.moves.length > 0 && (
          <Button primary onClick={onShow}>
            {begun ? t.resume : t.show}
          </Button>
        )}
      </div>
    </div>
  );
}
