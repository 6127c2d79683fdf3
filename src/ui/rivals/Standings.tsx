import { t } from '@lingui/core/macro';
import type { ReactElement, ReactNode } from 'react';
import { parAfter, type Par } from '../../coach/stars';
import type { Standing } from '../../progress/rivals/standings';
import { standingsAtTable } from '../../store/rivals/own';
import { clock } from '../../text/format';
import { moveCount } from '../../text/games';
import { briefResult } from '../../text/rivals';
import { useSelect, useSetting } from '../context';
import { Name, rivalsIn } from './Name';
import styles from './Standings.module.css';

/** Everyone's result on the cards at the table, the best first. `action` ends each line. */
export function Standings({ action }: { action?: (standing: Standing) => ReactNode }): ReactElement {
  const standings = useSelect(standingsAtTable);
  const goal = useSelect(({ attempt }) => attempt.goal);
  const calm = useSetting('calm');
  return (
    <ol className={styles.standings}>
      {standings.map((standing) => {
        const { player, result, place, isMe } = standing;
        return (
          <li key={isMe ? 'me' : player.ids[0]} data-me={isMe || undefined}>
            <i data-first={place === 1 || undefined}>{place}</i>{' '}
            {isMe ? <b>{t`You`}</b> : <Name player={player} among={rivalsIn(standings)} />}{' '}
            <span className={styles.result}>
              <span>{briefResult(result, goal)}</span>{' '}
              {result.won && result.aided && <small>{t`with help`}</small>}
            </span>{' '}
            {!calm && <small className={styles.time}>{clock(1000 * result.seconds)}</small>}{' '}
            {action?.(standing)}
          </li>
        );
      })}
    </ol>
  );
}

/** Not for use during play, where it would tell that the cards can be won. */
export function ParLine({ par: known }: { par: Par | null }): ReactElement | null {
  const wins = useSelect(standingsAtTable).flatMap(({ result }) => (result.won ? result.moves : []));
  if (!known) return null;
  const par = parAfter(known, Math.min(...wins));
  const moves = moveCount(par.moves);
  return (
    <p className={styles.par}>
      {par.proved ? t`Par: ${moves}, the fewest possible` : t`Best known: ${moves}`}
    </p>
  );
}
