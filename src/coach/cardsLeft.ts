import { RANKS, SUITS, rankOf, type Rank } from '../engine/cards';
import type { Rules } from '../engine/rules';
import type { Position } from '../engine/position';

/** The ranks that pair with each other and with nothing else; where ranks pair in a chain, each by itself. */
export const families = (rules: Rules): Rank[][] =>
  rules.match === 'thirteen'
    ? [...RANKS.slice(0, 6).map((low, index) => [low, RANKS[11 - index]!]), ['K']]
    : RANKS.map((rank) => [rank]);

/** Counted from the removed cards alone, so it tells nothing that the player has not seen. */
export const cardsLeft = ({ rules, removed }: Position): { rank: Rank; left: number }[][] =>
  families(rules).map((ranks) =>
    ranks.map((rank) => ({
      rank,
      left: SUITS.length - removed.filter((card) => rankOf(card) === rank).length,
    })),
  );
