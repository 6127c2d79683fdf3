/** The line above the table, which holds about 90 letters, or 50 beside a button. */
import { valueOf, type Card } from '../../engine/cards';
import { theRank } from './cards';
import { plural } from './format';

export const messageText = {
  id: 'messages',
  dismiss: 'Dismiss',
  wrongSum: (a: Card, b: Card): string =>
    `${valueOf(a)} + ${valueOf(b)} is ${valueOf(a) + valueOf(b)}. A pair must add up to 13.`,
  notNeighbours: (a: Card, b: Card): string =>
    `You cannot pair ${theRank(a)} with ${theRank(b)}: ranks must be equal or one apart.`,
  noTurn: 'The stock is used up.',
  deadEnd: 'No pass can remove another card.',
  goBack: 'Go back',
  goBackInFull: 'Go back to the last winnable position',
  review: 'Review',
  nextDeal: 'Next deal',
  wentBack: (moves: number): string =>
    plural(moves, {
      one: 'Went back # move. Redo plays it again.',
      other: 'Went back # moves. Redo plays them again.',
    }),
  undone: 'Move taken back.',
  restarted: 'Back at the start. Undo brings the game back.',
  leftUnfinished: 'You left a game unfinished.',
  endedStreak: (streak: number): string => `That ended a streak of ${streak}.`,
  redo: 'Redo',
  bringBack: 'Bring it back',
  finding: 'Looking for a deal that can be won…',
  goingBack: 'Looking for the last winnable position…',
  thinking: 'Thinking…',
};
