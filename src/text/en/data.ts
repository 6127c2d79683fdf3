/** Export, import and reset. */
import { quote } from '../../engine/result';
import type { Summary } from '../../progress/backup';
import { and, number, plural } from './format';

const contents = ({ played, wins, unfinished }: Summary): string =>
  and([
    plural(played, { one: '# game played', other: '# games played' }),
    plural(wins, { one: '# win', other: '# wins' }),
    plural(unfinished, { one: '# unfinished game', other: '# unfinished games' }),
  ]);

export const dataText = {
  id: 'data',
  title: 'Your data',
  intro: 'It is kept in this browser alone. Export it to keep a copy, or to move to another device.',
  unsaved:
    'Some progress is not saved, because this browser’s storage is full or blocked. An export holds all of it.',
  export: 'Export progress',
  import: 'Import progress',
  reset: 'Reset progress',
  cancel: 'Cancel',
  unchanged: 'Nothing was changed.',
  noRoom: 'This browser’s storage is full or blocked. Nothing was changed.',
  askReset:
    'This clears the statistics, daily calendars and unfinished games of every game. Your settings stay, and you can undo it.',
  confirmReset: 'Yes, reset progress',
  askImport: (file: Summary, here: Summary): string =>
    `The file holds ${contents(file)}. This device has ${contents(here)}.`,
  importNote:
    'Merging keeps both, and counts no game twice. Replacing keeps only the file, with its settings. You can undo either.',
  merge: 'Merge with my progress',
  replace: 'Replace my progress',
  done: { import: 'Progress was imported.', reset: 'Progress was reset.' },
  undo: { import: 'Undo the import', reset: 'Undo the reset' },
  undoNote: (steps: number): string =>
    `What you had before is still kept. Undoing brings it back, with the games that you have played since. You can go back up to ${steps} steps.`,
  outOfSteps: 'No more old copies can be kept. Delete the old progress first.',
  forget: 'Delete the old progress',
  askForget: 'This deletes for good what you had before. Your present progress stays.',
  confirmForget: 'Yes, delete it',
  forgotten: 'The old progress was deleted.',
  undone: 'Your earlier progress is back.',
  damaged: 'Download damaged records',
  /** `cause` is a whole sentence. */
  refused: (cause: string): string => `${cause} Nothing was changed.`,
  faults: {
    unreadable: 'The file could not be read.',
    empty: 'The file is empty.',
    foreign: 'This is not a progress file from Pyramid Solitaire.',
    'cut-short': 'The file is cut short or damaged: it is not whole JSON.',
    newer: 'The file comes from a newer release. Update the game, then import it.',
    'no-records': 'The file is damaged: it holds no records.',
  },
  tooLarge: (megabytes: number): string => `The file is larger than the limit of ${number(megabytes)} MB.`,
  tooManyMoves: (inGame: number, inFile: number): string =>
    `The file holds too many moves. The limit is ${number(inGame)} in a game and ${number(inFile)} in all.`,
  damagedRecord: (record: string): string =>
    `The file is damaged: its record ${quote(record)} cannot be read.`,
};
