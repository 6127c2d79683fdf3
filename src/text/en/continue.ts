import { clock } from '../intl';
import { number, plural } from './format';

export const continueText = {
  id: 'continue',
  title: 'Continue',
  none: 'No game is unfinished. Any that you put down will wait for you here.',
  atTable: 'At the table',
  moves: (moves: number): string => plural(moves, { one: '# move', other: '# moves' }),
  time: clock,
  more: 'Show more',
  limit: (most: number): string => `The ${number(most)} unfinished games that you played last are kept.`,
};
