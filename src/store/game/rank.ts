/** What the win at the table has done for the player's rank. */
import {
  NO_GAIN,
  gainOf,
  standingAt,
  totalStars,
  type Gain,
  type PlayerRank,
} from '../../progress/playerRank';
import type { State } from '../state';

/** Nothing, unless the win was made on this page: after a reload it is no longer news. */
export const gainAtTable = ({ beforeWin, attempt }: State): Gain =>
  beforeWin ? gainOf(beforeWin, attempt) : NO_GAIN;

/** Null in calm mode, and once other progress has given the player another rank. */
export function newRankAtTable(state: State): PlayerRank | null {
  const { newRank } = state.settings.calm ? NO_GAIN : gainAtTable(state);
  return newRank && newRank === standingAt(totalStars(state.progress)).rank ? newRank : null;
}
