import { t } from '@lingui/core/macro';
import { useState, type ReactElement } from 'react';
import { mostPlayedFirst, talliesOf, type Tally } from '../../progress/rivals/standings';
import { removeRival } from '../../store/rivals/rivals';
import { dots, number } from '../../text/format';
import { NAME, withName } from '../../text/rivals';
import { Button } from '../common/Button';
import controls from '../common/controls.module.css';
import { useApp, useSelect } from '../context';
import styles from '../stats/Statistics.module.css';
import { Name } from './Name';

function describeTally({ won, lost, tied }: Tally): string {
  if (won + lost + tied === 0) return t`You have yet to finish their cards.`;
  const ties = tied > 0 && t`Ties: ${{ tied: number(tied) }}`;
  return dots(t`Your wins: ${{ won: number(won) }}`, t`Theirs: ${{ lost: number(lost) }}`, ties);
}

/** A rival's line and, once they are removed, the way back. */
interface Listed {
  readonly tally: Tally;
  readonly undo?: () => void;
}

const idOf = ({ tally }: Listed): number => tally.player.ids[0]!;

/** For Statistics. One who is removed keeps their line until it closes. */
export function Tallies(): ReactElement | false {
  const app = useApp();
  const live = talliesOf(useSelect(({ progress }) => progress)).map((tally): Listed => ({ tally }));
  const [removed, setRemoved] = useState<readonly Listed[]>([]);
  const lines = [...live, ...removed.filter((each) => !live.map(idOf).includes(idOf(each)))];
  lines.sort((a, b) => mostPlayedFirst(a.tally, b.tally));
  const among = lines.map(({ tally }) => tally.player);
  function toggle(line: Listed): void {
    const others = removed.filter((each) => idOf(each) !== idOf(line));
    line.undo?.();
    setRemoved(line.undo ? others : [...others, { ...line, undo: removeRival(app, line.tally.player) }]);
  }
  return (
    lines.length > 0 && (
      <details>
        <summary>{t`Rivals`}</summary>
        <ul className={styles.recent}>
          {lines.map((line) => {
            const { tally, undo } = line;
            const name = NAME;
            return (
              <li key={idOf(line)}>
                <span>
                  <Name player={tally.player} among={among} />
                </span>
                <small className={controls.soft} aria-live="polite">
                  {undo ? t`Removed, with their results.` : describeTally(tally)}
                </small>
                <Button
                  aria-label={withName(undo ? t`Undo: ${name}` : t`Remove: ${name}`, tally.player, among)}
                  // One element does both, so that it keeps the focus. A double click must not do both.
                  onClick={({ detail }) => detail < 2 && toggle(line)}
                >
                  {undo ? t`Undo` : t`Remove`}
                </Button>
              </li>
            );
          })}
        </ul>
      </details>
    )
  );
}
