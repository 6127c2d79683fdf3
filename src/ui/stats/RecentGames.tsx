import { msg, t } from '@lingui/core/macro';
import { useState, type ReactElement } from 'react';
import type { Game } from '../../engine/games';
import { entryOf, type Entry } from '../../progress/records/recent';
import type { Result } from '../../progress/records/results';
import { isUnfinished } from '../../progress/savedAttempt';
import { openSource } from '../../store/game/links';
import { continueAttempt } from '../../store/game/open';
import { clock } from '../../text/format';
import { levelName, moveCount, pointCount, sourceName } from '../../text/games';
import { i18n } from '../../text/language';
import { Button } from '../common/Button';
import controls from '../common/controls.module.css';
import { Stars } from '../common/Stars';
import { useApp, useSelect, useSetting } from '../context';
import styles from './Statistics.module.css';

const LISTED = 5;

const STATUSES = {
  atTable: msg`In play`,
  playing: msg`Unfinished`,
  left: msg`Left for a new deal`,
  dropped: msg`Left`,
  stuck: msg`Stuck`,
  watched: msg`Won after watching the solution`,
  won: msg`Won`,
};

function Line({ game, entry, stars }: { game: Game; entry: Entry; stars: number }): ReactElement {
  const app = useApp();
  const calm = useSetting('calm');
  const saved = useSelect((state) => state.progress.attempt[entry.id]);
  const open = !!saved && isUnfinished(saved);
  const atTable = useSelect((state) => state.attempt.id === entry.id) && open;
  // An entry is written when its status changes. The attempt, while it is kept, has the later figures.
  const { source, level, score, moves, ms, ...latest } = saved ? entryOf(saved, entry.at) : entry;
  // A QR code may have brought only the result of a win, and none of its figures.
  const isBareWin = stars > 0 && latest.status !== 'won';
  const listed = isBareWin ? 'won' : latest.status;
  const status = atTable ? 'atTable' : listed === 'playing' && !open ? 'dropped' : listed;
  const facts = [
    sourceName(source),
    level && levelName(level),
    ...(isBareWin ? [] : [!calm && pointCount(score), moveCount(moves), !calm && clock(ms)]),
  ];
  return (
    <li>
      <span>
        <b>{i18n._(STATUSES[status])}</b> {stars > 0 && <Stars count={stars} />}
      </span>
      <small className={controls.soft}>{facts.map((fact) => fact && <span key={fact}>{fact}</span>)}</small>
      {open && !atTable && (
        <Button
          aria-label={t`Continue: ${{ deal: sourceName(source) }}`}
          onClick={() => continueAttempt(app, entry.id)}
        >
          {t({ context: 'a listed game', message: 'Continue' })}
        </Button>
      )}
      {!open && (
        <Button
          aria-label={t`Play again: ${{ deal: sourceName(source) }}`}
          onClick={() => void openSource(app, game, source, { afresh: true })}
        >
          {t({ context: 'a listed game', message: 'Play again' })}
        </Button>
      )}
    </li>
  );
}

interface Props {
  readonly game: Game;
  readonly recent: readonly Entry[];
  readonly results: readonly Result[];
}

export function RecentGames({ game, recent, results }: Props): ReactElement | null {
  const starsOf = ({ id, stars }: Entry): number =>
    results.find((result) => result.id === id)?.stars ?? stars;
  const [all, setAll] = useState(false);
  if (recent.length === 0) return null;
  return (
    <details>
      <summary>{t`Recent games`}</summary>
      <ul className={styles.recent}>
        {(all ? recent : recent.slice(0, LISTED)).map((entry) => (
          <Line key={entry.id} game={game} entry={entry} stars={starsOf(entry)} />
        ))}
      </ul>
      {!all && recent.length > LISTED && (
        <Button onClick={() => setAll(true)}>{t`Show all ${{ count: recent.length }}`}</Button>
      )}
    </details>
  );
}
