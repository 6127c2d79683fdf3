import type { PlayerRank } from '../../progress/playerRank';
import { newRankAtTable } from '../../store/game/rank';
import { useSelect } from '../context';

/** The rank that the win at the table has just reached. It may come a moment after the win, with the third star. */
export const useNewRank = (): PlayerRank | null => useSelect(newRankAtTable);
