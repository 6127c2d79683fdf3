import { t } from '@lingui/core/macro';
import { useState, type ReactElement } from 'react';
import { GAMES, type Game } from '../../engine/games';
import { gameKey, parseGameKey } from '../../notation/rules';
import { lossesInOrder } from '../../progress/records/losses';
import { decidedResults, gamesPlayed, recentOf, statsOf } from '../../progress/stats';
import { clock, number, percent } from '../../text/format';
import { Dialog } from '../common/Dialog';
import { useGame, useSelect } from '../context';
import { GameSelect } from '../games/GameSelect';
import { RankSummary } from '../rank/RankSummary';
import { Tallies } from '../rivals/Tallies';
import { MovesOverPar } from './Charts';
import { FirstTry } from './FirstTry';
import { Habits } from './Habits';
import { RecentGames } from './RecentGames';
import { Tiles } from './Tiles';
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
      <RankSummary />
      <GameSelect games={games} value={game} onChange={setGame} />
      <FirstTry results={results} />
      <Tiles
        figures={{
          [t`Played`]: number(stats.played),
          [t`Wins`]: number(stats.wins),
          [t`Win rate`]: stats.played > 0 ? percent(stats.wins / stats.played) : '–',
          [t`Best score`]: stats.bestScore === 0 ? '–' : number(stats.bestScore),
          [t`Best time`]: stats.bestMs === null ? '–' : clock(stats.bestMs),
          [t`Fewest moves`]: stats.fewestMoves === null ? '–' : number(stats.fewestMoves),
          [t`Current streak`]: number(stats.streak),
          [t`Longest streak`]: number(stats.longestStreak),
          [t`Stars`]: number(stats.stars),
        }}
      />
      <RecentGames key={gameKey(game)} game={game} recent={recentOf(progress, game)} results={results} />
      <Tallies />
      <Habits losses={lossesInOrder(progress.loss)} />
      <MovesOverPar stats={stats} />
      <h3>{t`Your data`}</h3>
      <YourData />
    </Dialog>
  );
}
