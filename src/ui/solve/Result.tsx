import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { outcomeOf } from '../../engine/outcome';
import { unpairedRanks, type Entered } from '../../editor/position';
import { rankPlural } from '../../text/cards';
import { and } from '../../text/format';
import { Button } from '../common/Button';
import { describeLine } from './describeLine';
import styles from './Result.module.css';
import type { Asked } from '../useAnswer';
import { useDraft } from './useDraft';

interface WaitingProps {
  readonly asked: Pick<Asked<'bestLine'>, 'done' | 'retry'>;
  readonly progress?: string | null;
}

export function Waiting({ asked, progress }: WaitingProps): ReactElement {
  return (
    <div className={`surface ${styles.result}`}>
      <b role="status">{asked.done ? t`The solver gave no answer.` : t`Solving…`}</b>
      {progress && <small>{progress}</small>}
      {asked.done && <Button onClick={asked.retry}>{t`Try again`}</Button>}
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
          ...(unpaired.length > 0
            ? [
                t`Check the entry: more ${{ ranks: and(unpaired.map(rankPlural)) }} have gone than cards that pair with them.`,
              ]
            : []),
          ...(done ? [] : [t`Looking for better…`]),
        ].join(' ')}
      </p>
      <small>
        {answer.moves.length > 0 &&
          t`Once you see the steps, a game on these cards won’t count as a win or a record.`}
      </small>
      <div className={styles.actions}>
        {outcomeOf(entered.position) === 'playing' && <Button onClick={onPlay}>{t`Play it`}</Button>}
        {answer.moves.length > 0 && (
          <Button primary onClick={onShow}>
            {begun ? t`Back to the steps` : t`Show the steps`}
          </Button>
        )}
      </div>
    </div>
  );
}
