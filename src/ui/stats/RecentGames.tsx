import { useState, type ReactElement } from 'react';
import type { Game } from '../../engine/games';
import { entryOf } from '../../progress/count';
import type { Entry } from '../../progress/results';
import { isUnfinished } from '../../progress/savedAttempt';
import { openSource } from '../../store/game/links';
import { continueAttempt } from '../../store/game/open';
import { gameText } from '../../text/en/games';
import { statsText } from '../../text/en/stats';
import { Button } from '../common/Button';
import controls from '../common/controls.module.css';
import { Stars } from '../common/Stars';
import { useApp, useSelect } from '../context';
import { useText } from '../useText';
import styles from './Statistics.module.css';

const LISTED = 5;

function Line({ game, entry }: { game: Game; entry: Entry }): ReactElement {
  const app = useApp();
  const t = useText(statsText);
  const names = useText(gameText);
  const saved = useSelect((state) => state.progress.attempts[entry.id]);
  const open = !!saved && isUnfinished(saved);
  const atTable = useSelect((state) => state.attempt.id === entry.id) && open;
  // An entry is written when its status changes. The attempt, while it is kept, has the later figures.
  const { source, level, stars, score, moves, ms } = open ? entryOf(saved, entry.at) : entry;
  const status = atTable ? 'atTable' : entry.status === 'playing' && !open ? 'dropped' : entry.status;
  const facts = [level && names.levels[level], t.points(score), t.moves(moves), t.time(ms)];
  return (
    <li>
      <span>
        <b>{t.statuses[status]}</b> {stars > 0 && <Stars count={stars} />} · {names.source(source)}
        <small className={controls.soft}>{facts.filter(Boolean).join(' · ')}</small>
      </span>
      {open && !atTable && (
        <Button aria-label={t.resumeDeal(source)} onClick={() => continueAttempt(app, entry.id)}>
          {t.resume}
        </Button>
      )}
      {!open && (
        <Button
          aria-label={t.playAgainDeal(source)}
          onClick={() => void openSource(app, game, source, { afresh: true })}
        >
          {t.playAgain}
        </Button>
      )}
    </li>
  );
}

export function RecentGames({ game, recent }: { game: Game; recent: readonly Entry[] }): ReactElement {
  const t = useText(statsText);
  const [all, setAll] = useState(false);
  if (recent.length === 0) return <p className={controls.soft}>{t.noGames}</p>;
  return (
    <>
      <h3>{t.recent}</h3>
      <ul className={styles.recent}>
        {(all ? recent : recent.slice(0, LISTED)).map((entry) => (
          <Line key={entry.id} game={game} entry={entry} />
        ))}
      </ul>
      {recent.length > LISTED && (
        <Button onClick={() => setAll(!all)}>{all ? t.showFewer : t.showAll(recent.length)}</Button>
      )}
    </>
  );
}
