/** What the store tells the player of its own accord. */
import type { Level } from '../../coach/levels';
import { number, plural } from './format';
import { gameText } from './games';

export const noticeText = {
  id: 'notices',
  notSaving: 'Progress is not being saved: this browser’s storage is full or blocked.',
  damaged: (records: number): string =>
    plural(records, {
      one: 'A saved record was damaged. All that could be read is kept.',
      other: '# saved records were damaged. All that could be read is kept.',
    }),
  watched: 'You have watched the solution of these cards, so a win will not count.',
  download: 'Download',
  tooManyMoves: (most: number): string =>
    `A game holds at most ${number(most)} moves. Undo or restart to play on.`,
  noWinnableDeal:
    'No such deal was found under these rules, so this one is a plain shuffle. It may not be winnable.',
  rareLevel: (wanted: Level, found: Level): string =>
    `${gameText.levels[wanted]} deals are very rare under these rules. This one is ${gameText.levels[found]}.`,
  newDay: 'A new day, and a new daily challenge.',
  playIt: 'Play it',
  newRelease: 'A new release is ready. Your game will be kept.',
  update: 'Update',
};
