import type { GameId } from '../../engine/games';
import type { Stats } from '../../game/stats';
import { statsOf } from '../../store/seating';
import { useApp, useSelect } from '../context';

/** Any game's statistics, read again whenever the store changes. */
export function useStats(game: GameId): Stats {
  const app = useApp();
  return useSelect(() => statsOf(app, game));
}
