import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { currentRun } from '../../play/history';
import { outcomeNow, type Attempt } from '../../progress/attempt';
import { MOST_MOVES } from '../../progress/rivals/line';
import { resultOfAttempt } from '../../progress/rivals/results';
import { bestRival, compareResults, myStanding } from '../../progress/rivals/standings';
import { standingsAtTable } from '../../store/rivals/own';
import { describeResult, describeVerdict } from '../../text/rivals';
import { useSelect } from '../context';
import { Named, rivalsIn } from './Name';
import styles from './Rivals.module.css';

/** Of a game that has ended. */
export function whyNoResult(attempt: Attempt): string | false {
  const { win, watched, history } = attempt;
  if (win ? !win.counted : watched)
    return t`A game played after watching a solution or a rival has no result.`;
  const moves = win?.moves ?? currentRun(history).position.moves;
  return moves > MOST_MOVES && t`A game of over ${{ most: MOST_MOVES }} moves has no result.`;
}

/** Who comes first, and why the game just ended is not in the standings, if it is not. */
export function Verdict(): ReactElement {
  const standings = useSelect(standingsAtTable);
  const attempt = useSelect((state) => state.attempt);
  const [mine, rival] = [myStanding(standings), bestRival(standings)!];
  const text = mine
    ? describeVerdict(compareResults(mine.result, rival.result), mine.result, rival.result, attempt.goal)
    : describeResult(rival.result, attempt.goal);
  // Watching does not undo the result of the game that came before it.
  const latest = resultOfAttempt({ ...attempt, watched: false });
  const isListed = mine && latest && compareResults(mine.result, latest) === 0;
  const note =
    outcomeNow(attempt) !== 'playing' &&
    !isListed &&
    (whyNoResult(attempt) || (mine && t`Your best try stands.`));
  return (
    <p className={styles.verdict}>
      <Named text={text} player={rival.player} among={rivalsIn(standings)} /> {note && <small>{note}</small>}
    </p>
  );
}
