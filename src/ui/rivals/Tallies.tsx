import { t } from '@lingui/core/macro';
import { useState, type ReactElement } from 'react';
import type { Player } from '../../progress/records/rivals';
import { talliesOf, type Tally } from '../../progress/rivals/standings';
import { removeRival } from '../../store/rivals/rivals';
import { dots, number } from '../../text/format';
import { NAME, nameAmong, withName } from '../../text/rivals';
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

function Line({ tally, among }: { tally: Tally; among: readonly Player[] }): ReactElement {
  const app = useApp();
  const [undo, setUndo] = useState<{ run(): void } | null>(null);
  const { player } = tally;
  const [name] = nameAmong(player);
  function toggle(): void {
    undo?.run();
    setUndo(undo ? null : { run: removeRival(app, player) });
  }
  return (
    <li>
      <span>
        <Name player={player} among={among} />
      </span>
      <small className={controls.soft} aria-live="polite">
        {undo ? t`Removed, with their results.` : describeTally(tally)}
      </small>
      <Button
        aria-label={withName(undo ? t`Undo: ${{ name: NAME }}` : t`Remove: ${{ name: NAME }}`, name)}
        // One element does both, so that it keeps the focus. A double click must not do both.
        onClick={({ detail }) => detail < 2 && toggle()}
      >
        {undo ? t`Undo` : t`Remove`}
      </Button>
    </li>
  );
}

/** For Statistics. One who is removed keeps their line, with the way back, until it closes. */
export function Tallies(): ReactElement | false {
  const live = talliesOf(useSelect(({ progress }) => progress));
  const [atFirst] = useState(live);
  const idOf = ({ player }: Tally): number => player.ids[0]!;
  const tallies = [...new Map([...atFirst, ...live].map((tally) => [idOf(tally), tally])).values()];
  const among = tallies.map(({ player }) => player);
  return (
    tallies.length > 0 && (
      <details>
        <summary>{t`Rivals`}</summary>
        <ul className={styles.recent}>
          {tallies.map((tally) => (
            <Line key={idOf(tally)} tally={tally} among={among} />
          ))}
        </ul>
      </details>
    )
  );
}
