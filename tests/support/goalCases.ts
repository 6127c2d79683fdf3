import { RANKS, rankOf } from '../../src/engine/cards';
import { GAMES, withHouseRules } from '../../src/engine/games';
import { cardsInPlay } from '../../src/engine/position';
import { smallPosition } from './smallPositions';

/** A half-played position with a goal of either kind, one time in three with a target. */
export function goalCase(seed, largest) {
  const { rules } = seed % 7 === 0 ? withHouseRules('relaxed', { redeals: Infinity }).value : GAMES.relaxed;
  const position = smallPosition(rules, `goal ${seed}`, largest);
  const card = cardsInPlay(position).at(-1 - (seed % 4));
  const goal = seed % 2 ? { kind: 'score' } : { kind: 'rank', rank: card ? rankOf(card) : RANKS[0] };
  const target = goal.kind === 'score' ? (seed * 37) % 1000 : seed % 5;
  return [position, seed % 3 ? goal : { ...goal, target }];
}
