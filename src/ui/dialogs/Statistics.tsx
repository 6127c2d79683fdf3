import { useState, type ReactElement } from 'react';
import { formatShare, formatTime } from '../../text/words';
import { useGame } from '../context';
import { GameSelect } from './GameSelect';
import { RecentGames } from './RecentGames';
import { Tiles } from './Tiles';
import { useStats } from './useStats';
import { YourData } from './YourData';

export function Statistics(): ReactElement {
  const [game, setGame] = useState(useGame().id);
  const stats = useStats(game);
  return (
    <>
      <GameSelect value={game} onChange={setGame} />
      <Tiles
        figures={{
          Played: stats.played,
          Wins: stats.wins,
          'Win rate': formatShare(stats.wins, stats.played),
          'Best score': stats.bestScore,
          'Best time': stats.bestMs === null ? '–' : formatTime(stats.bestMs),
          'Fewest moves': stats.fewestMoves ?? '–',
          'Current streak': stats.streak,
          'Longest streak': stats.longestStreak,
          'Wins without hint or undo': stats.cleanWins,
          'Wins out of winnable deals': `${stats.wins} of ${stats.winnable}`,
        }}
      />
      <RecentGames key={game} game={game} recent={stats.recent} />
      <YourData />
    </>
  );
}
