import { useState, type ReactElement } from 'react';
import { GAMES, type GameId } from '../../engine/games';
import { RECENT, type Entry } from '../../progress/results';
import { counted, formatTime, sourceName } from '../../text/words';
import { openSource } from '../../store/links';
import { Button } from '../chrome/Button';
import { useApp, useSelect } from '../context';
import dialog from './Dialogs.module.css';
import styles from './Statistics.module.css';

const RESULTS: Record<Entry['status'], string> = {
  won: 'Won',
  stuck: 'Stuck',
  playing: 'Unfinished',
  left: 'Left',
  watched: 'Solution watched',
};
const LISTED = 5;

function Chart({ recent }: { recent: readonly Entry[] }): ReactElement {
  const most = Math.max(1, ...recent.map(({ score }) => score));
  const wins = recent.filter(({ status }) => status === 'won').length;
  return (
    <>
      <div
        className={styles.chart}
        role="img"
        aria-label={`${counted(wins, 'win')} in the last ${counted(recent.length, 'game')}`}
      >
        {recent.toReversed().map(({ id, score, status }) => (
          <i
            key={id}
            data-won={status === 'won' || undefined}
            style={{ height: `${8 + (92 * score) / most}%`, maxWidth: `${100 / RECENT}%` }}
          />
        ))}
      </div>
      <p className={dialog.soft}>Points in each game, the latest last. Filled bars are wins.</p>
    </>
  );
}

export function RecentGames({ game, recent }: { game: GameId; recent: readonly Entry[] }): ReactElement {
  const app = useApp();
  const atTable = useSelect((state) => state.attempt.id);
  const [all, setAll] = useState(false);
  if (recent.length === 0) return <p className={dialog.soft}>Your games will be listed here.</p>;
  return (
    <>
      <h3>Recent games</h3>
      <Chart recent={recent} />
      <ul className={styles.recent}>
        {recent.slice(0, all ? RECENT : LISTED).map(({ id, source, status, score, moves, ms }) => {
          const inPlay = id === atTable && status === 'playing';
          return (
            <li key={id}>
              <span>
                <b>{inPlay ? 'In play' : RESULTS[status]}</b> · {sourceName(source)}
                <small className={dialog.soft}>
                  {score} points · {counted(moves, 'move')} · {formatTime(ms)}
                </small>
              </span>
              {!inPlay && (
                <Button
                  aria-label={`Play again: ${sourceName(source)}`}
                  onClick={() => void openSource(app, GAMES[game], source, { afresh: status === 'stuck' })}
                >
                  Play again
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {recent.length > LISTED && (
        <Button onClick={() => setAll(!all)}>{all ? 'Show fewer' : `Show all ${recent.length}`}</Button>
      )}
    </>
  );
}
