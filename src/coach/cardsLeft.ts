import { RANKS, rankOf, type Rank } from '../engine/cards';
import type { Rules } from '../engine/rules';
import { cardsInPlay, type Position } from '../engine/position';

/** The ranks that pair with each other and with nothing else; where ranks pair in a chain, each by itself. */
export const families = (rules: Rules): Rank[][] =>
  rules.match === 'thirteen'
    ? [...RANKS.slice(0, 6).map((low, index) => [low, RANKS[11 - index]!]), ['K']]
    : RANKS.map((rank) => [rank]);

/** A count that anyone could keep, so it tells nothing of where the cards lie. */
export function cardsLeft(position: Position): { rank: Rank; left: number }[][] {
  const inPlay = cardsInPlay(position).map(rankOf);
  return families(position.rules).map((ranks) =>
    ranks.map((rank) => ({ rank, left: inPlay.filter((each) => each === rank).length })),
  );
}
