import { GAMES, type GameId } from '../../engine/games';
import { statsOf, type Stats } from '../../progress/stats';
import { useSelect } from '../context';

export const useStats = (game: GameId): Stats => useSelect((state) => statsOf(state.progress, GAMES[game]));
