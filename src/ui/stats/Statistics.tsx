import { t } from '@lingui/core/macro';
import { useState, type ReactElement } from 'react';
import { GAMES, type Game } from '../../engine/games';
import { gameKey, parseGameKey } from '../../notation/rules';
import { lossesInOrder } from '../../progress/records/losses';
import { decidedResults, gamesPlayed, recentOf, statsOf } from '../../progress/stats';
import { clock, number, percent } from '../../text/format';
import controls from '../common/controls.module.css';
import { Dialog } from '../common/Dialog';
import { useGame, useSelect } from '../context';
import { GameSelect } from '../games/GameSelect';
import { MovesOverPar, outOf } from './Charts';
import { RecentGames } from './RecentGames';
import styles from './Statistics.module.css';
import { Tiles } from './Tiles';
import { Habits, UnaidedWins } from './Trends';
import { YourData } from '../data/YourData';

/** Every game, then each set of house rules that has been played. */
function gamesAmong(keys: readonly string[]): Game[] {
  return [...new Set([...Object.keys(GAMES), ...[...keys].sort()])].flatMap((key) => {
    const game = parseGameKey(key);
    return game.ok ? [game.value] : [];
  });
}

export function Statistics(): ReactElement {
  const playing = useGame();
  const [game, setGame] = useState(playing);
  const progress = useSelect((state) => state.progress);
  const stats = statsOf(progress, game);
  const results = decidedResults(progress, game);
  const games = gamesAmong([...gamesPlayed(progress), gameKey(playing), gameKey(game)]);
  return (
    <Dialog title={t`Statistics`}>
      <GameSelect games={games} value={game} onChange={setGame} />
      <UnaidedWins results={results} />
      <Habits losses={lossesInOrder(progress.loss)} />
      <Tiles
        figures={{
          [t`Played`]: number(stats.played),
          [t`Wins`]: number(stats.wins),
          [t`Win rate`]: stats.played > 0 ? percent(stats.wins / stats.played) : '–',
          [t`Best score`]: number(stats.bestScore),
          [t`Best time`]: stats.bestMs === null ? '–' : clock(stats.bestMs),
          [t`Fewest moves`]: stats.fewestMoves === null ? '–' : number(stats.fewestMoves),
          [t`Current streak`]: number(stats.streak),
          [t`Longest streak`]: number(stats.longestStreak),
        }}
      />
      {stats.wins > 0 && stats.bestScore === 0 && (
        <p className={controls.soft}>{t`Best score counts only the points made before any help.`}</p>
      )}
      <details className={styles.more}>
        <summary>{t`More figures and recent games`}</summary>
        <Tiles
          figures={{
            [t`Stars`]: number(stats.stars),
            [t`Wins without hint or undo`]: number(stats.cleanWins),
            [t`Wins out of winnable deals`]: outOf(stats.wins, stats.winnable),
          }}
        />
        <MovesOverPar stats={stats} />
        <RecentGames key={gameKey(game)} game={game} recent={recentOf(progress, game)} results={results} />
      </details>
      <h3>{t`Your data`}</h3>
      <YourData />
    </Dialog>
  );
}
