import { useState, type ReactElement } from 'react';
import { GAMES, type Game } from '../../engine/games';
import { gameKey, parseGameKey } from '../../notation/rules';
import { statsOf } from '../../progress/stats';
import { openDialog } from '../../store/page/overlay';
import { statsText } from '../../text/en/stats';
import { Dialog } from '../common/Dialog';
import { useApp, useGame, useSelect } from '../context';
import { GameSelect } from '../games/GameSelect';
import { useText } from '../useText';
import { MovesOverPar, WinsByLevel } from './Charts';
import { RecentGames } from './RecentGames';
import { Tiles } from './Tiles';
import { YourData } from './YourData';

/** Every game, then each set of house rules that has been played. */
function gamesAmong(keys: readonly string[]): Game[] {
  return [...new Set([...Object.keys(GAMES), ...[...keys].sort()])].flatMap((key) => {
    const game = parseGameKey(key);
    return game.ok ? [game.value] : [];
  });
}

export function Statistics(): ReactElement {
  const app = useApp();
  const t = useText(statsText);
  const playing = useGame();
  const [game, setGame] = useState(playing);
  const results = useSelect((state) => state.progress.results);
  const stats = useSelect((state) => statsOf(state.progress, game));
  const games = gamesAmong([...Object.keys(results), gameKey(playing), gameKey(game)]);
  return (
    <Dialog title={t.title} onClose={() => openDialog(app, null)}>
      <GameSelect games={games} value={game} onChange={setGame} />
      <Tiles
        figures={{
          [t.played]: t.number(stats.played),
          [t.wins]: t.number(stats.wins),
          [t.winRate]: stats.played > 0 ? t.percent(stats.wins / stats.played) : t.noFigure,
          [t.bestScore]: t.number(stats.bestScore),
          [t.bestTime]: stats.bestMs === null ? t.noFigure : t.time(stats.bestMs),
          [t.fewestMoves]: stats.fewestMoves === null ? t.noFigure : t.number(stats.fewestMoves),
          [t.streak]: t.number(stats.streak),
          [t.longestStreak]: t.number(stats.longestStreak),
          [t.stars]: t.number(stats.stars),
          [t.cleanWins]: t.number(stats.cleanWins),
          [t.winnable]: t.outOf(stats.wins, stats.winnable),
        }}
      />
      <WinsByLevel stats={stats} />
      <MovesOverPar stats={stats} />
      <RecentGames key={gameKey(game)} game={game} recent={stats.recent} />
      <YourData />
    </Dialog>
  );
}
