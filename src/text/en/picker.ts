/** The game picker, the choice of deals, and house rules. */
import type { DealChoice } from '../../coach/levels';
import type { GameId } from '../../engine/games';
import { number, plural } from './format';

const lines: Record<GameId, string> = {
  relaxed: 'Clear the pyramid in three passes. The place to start.',
  unlimited: 'A face-down stock, and as many passes as you like.',
  strict: 'The game of the card books: all 52 cards must go.',
  triangle: 'The pyramid on its point, with one free card to begin.',
  cheops: 'Pair equal or neighbouring ranks, in a single pass.',
  thirteens: 'Ten open cards and pure luck. One to unwind with.',
  giza: 'No stock, and every card in view. Pure planning.',
  kingtut: 'Three cards at a turn, and as many passes as you like.',
  apophis: 'Three wastes to pair from, and all 52 cards to clear.',
};

const dealNotes: Record<DealChoice, string> = {
  easy: 'Can be won, and sensible play usually does it.',
  medium: 'Can be won, with some care.',
  hard: 'Can be won, if you plan ahead.',
  expert: 'Can be won, but the plain moves seldom do it.',
  winnable: 'Can be won, and may be of any level.',
  any: 'As with real cards: some deals cannot be won.',
};

export const pickerText = {
  id: 'picker',
  title: 'Choose a game',
  game: 'Game',
  lines,
  inProgress: 'In progress',
  deals: 'New deals',
  dealNotes,
  fromNextDeal: 'This applies from your next deal.',
  dealNow: 'Deal one now',
  house: {
    title: 'House rules',
    intro:
      'Play it the way you learnt it. A game under house rules keeps statistics of its own, and has no daily challenge.',
    base: 'Start from',
    stock: 'The stock',
    stocks: { open: 'Top card face up', closed: 'Face down', three: 'Three at a turn' },
    redeals: 'Redeals',
    redealCount: (count: number): string =>
      count === Infinity ? 'No limit' : count === 0 ? 'None' : number(count),
    goal: 'To win, clear',
    goals: { board: 'The board', pack: 'All 52 cards' },
    cover: 'Pair with the card beneath',
    coverNote: 'A free card may pair with a card that it alone still covers.',
    play: 'Play with these rules',
  },
  /** Each stands alone, in a list of what a game's house rules change. */
  changes: {
    stocks: { open: 'Stock face up', closed: 'Stock face down', three: 'Three at a turn' },
    redeals: (count: number): string => {
      if (count === Infinity) return 'Any number of redeals';
      return count === 0 ? 'No redeal' : plural(count, { one: '# redeal', other: '# redeals' });
    },
    goals: { board: 'Clear the board', pack: 'Clear all 52' },
    cover: 'Pairs with the card beneath',
  },
  odds: {
    working: 'Working out the odds…',
    failed: 'The odds could not be worked out.',
    about: (count: number, outOf: number): string =>
      plural(count, {
        one: `About # deal in ${number(outOf)} can be won.`,
        other: `About # deals in ${number(outOf)} can be won.`,
      }),
    atLeast: (count: number, outOf: number): string =>
      plural(count, {
        one: `At least # deal in ${number(outOf)} can be won.`,
        other: `At least # deals in ${number(outOf)} can be won.`,
      }),
    none: 'No deal tried was found to be winnable.',
    all: 'Every deal tried can be won.',
    tried: (deals: number): string =>
      plural(deals, { one: 'The solver tried # shuffle.', other: 'The solver tried # shuffles.' }),
    rare: 'Winnable deals are very rare here, so finding one can take a while, and may fail.',
  },
};
