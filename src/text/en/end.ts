import type { Level } from '../../coach/levels';
import { plural } from './format';
import { gameText } from './games';

export const endText = {
  id: 'end',
  result: 'Result',
  won: 'You won',
  stuck: 'No moves left',
  watched: 'The solution was shown: this counts as played, not won.',
  streak: (wins: number): string => `That makes ${wins} in a row.`,
  dailyStreak: (days: number): string => `Daily streak: ${plural(days, { one: '# day', other: '# days' })}.`,
  // Each stands under its figure.
  points: 'points',
  moves: 'moves',
  time: 'on the clock',
  par: 'par',
  bestKnown: 'best known',
  newBest: 'New best',
  cardsShort: (cards: number): string =>
    plural(cards, { one: '# card from a win.', other: '# cards from a win.' }),
  noChoice: 'No choice of yours could have changed that.',
  neverWinnable: 'This deal could never be won.',
  goBack: 'Back to the last winnable position',
  nextDeal: 'Next deal',
  resume: 'Back to your game',
  review: 'Review',
  tryLevel: (level: Level): string => `Try ${gameText.levels[level]}`,
};
