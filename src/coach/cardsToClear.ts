import type { Card } from '../engine/cards';
import { cardsInPlay, type Position } from '../engine/position';

/** The cards that still stand between a position and its win. */
export const cardsToClear = (position: Position): Card[] =>
  position.rules.goal === 'pack' ? cardsInPlay(position) : position.board.filter((card) => card !== null);
