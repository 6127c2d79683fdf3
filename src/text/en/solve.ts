/** The screen on which a deal or a position is entered and solved. */
import type { Place } from '../../coach/instructions';
import type { Card, Rank, Suit } from '../../engine/cards';
import { isCard } from '../../engine/cards';
import type { Written } from '../../notation/deck/written';
import { cardName, rankName, suitName } from './cards';
import { and, number, plural } from './format';
import { index, placeName } from './solution';

/** A place on the board, or the `card`th of a pile. A waste is counted from its bottom. */
export type Spot = Place & { readonly card: number };

const spotName = (spot: Spot): string =>
  spot.pile === 'board' ? placeName(spot) : `${placeName(spot)}, card ${spot.card}`;
const capital = (text: string): string => text[0]!.toUpperCase() + text.slice(1);
const name = (card: Written): string => (isCard(card) ? cardName(card) : rankName(card));
const many = (rank: Rank): string => `${rankName(rank).toLowerCase()}s`;
/** In words, since `3 7s` reads badly. */
const ofRank = (count: number, rank: Rank): string =>
  `${['no', 'one', 'two', 'three', 'four'][count] ?? number(count)} ${count === 1 ? rankName(rank).toLowerCase() : many(rank)}`;
const points = (count: number): string => plural(count, { one: '# point', other: '# points' });
const moves = (count: number): string => plural(count, { one: '# move', other: '# moves' });
/** A rank's cards, or with no rank, points. */
const amount = (count: number, rank: Rank | null): string => (rank ? ofRank(count, rank) : points(count));

export const solveText = {
  id: 'solve',
  title: 'Solve your own deal',

  places: {
    label: 'The cards entered',
    card: (spot: Spot, card: Written): string => `${capital(spotName(spot))}: ${name(card)}`,
    blank: (spot: Spot): string => `${capital(spotName(spot))}: empty`,
    gone: (spot: Spot): string => `${capital(spotName(spot))}: gone`,
    unseen: (spot: Spot): string => `${capital(spotName(spot))}: not seen`,
    // These stand over the piles, in a few words.
    waste: (count: number): string =>
      count > 1 ? 'Waste, top last' : count === 1 ? 'Waste' : 'Waste: empty',
    oneWaste: (waste: number): string => `Waste ${waste}`,
    stock: (count: number): string => `Stock: ${number(count)}, top first`,
    moreInWaste: (waste: number | null): string =>
      `One card more in ${waste ? `waste ${waste}` : 'the waste'}`,
    fewerInWaste: (waste: number | null): string =>
      `One card fewer in ${waste ? `waste ${waste}` : 'the waste'}`,
  },

  keys: {
    label: 'Keys',
    rank: (rank: Rank): string => `Enter ${rankName(rank)}`,
    suit: (suit: Suit): string => `Make it ${suitName(suit)}`,
    erase: 'Erase',
    // Each of these has a sixth of a phone's width.
    undo: 'Undo',
    redo: 'Redo',
    gone: 'Gone',
    unseen: 'Unseen',
    insert: 'Insert',
    closeUp: 'Delete',
  },

  status: {
    first: 'Tap or type the ranks, row by row from the top. Suits are not needed.',
    next: (spot: Spot, left: number): string => `Next: ${spotName(spot)} (${number(left)} to go)`,
    change: (spot: Spot): string => `Change ${spotName(spot)}.`,
    turnedUp: 'Which card has turned up?',
    restUnseen: 'Rest unseen',
    restGone: 'Rest gone',
    done: 'Done',
    tooMany: (rank: Rank, count: number): string =>
      `The ${rankName(rank).toLowerCase()} is there ${number(count)} times, and a pack has four. Tap the wrong one.`,
    twice: (card: Card): string => `The ${cardName(card).toLowerCase()} is there twice. Tap the wrong one.`,
    coversGone: 'The marked card covers one that has gone, so it must have gone too.',
    unpaired: (ranks: readonly Rank[]): string =>
      `Check the entry: more ${and(ranks.map(many))} have gone than cards that pair with them.`,
    readDeck: (first: Written): string => `The stock begins with ${index(first)}.`,
    readBoard: 'All 52 cards were read.',
    readPosition: 'The position was read.',
    reverse: 'Reverse the stock',
  },

  paste: {
    open: 'Paste',
    title: 'Paste a deal',
    label: 'A deck, a position or a link',
    note: 'The board row by row, then the stock from its top. Ranks alone will do, in almost any layout.',
    read: 'Read it',
  },

  options: {
    title: 'Game and goal',
    game: 'Game',
    microsoft: 'Microsoft Solitaire Collection',
    microsoftNote: 'Relaxed Pyramid, begun with an empty waste.',
    goal: 'Goal',
    goals: { win: 'Clear the board', score: 'Score', rank: 'Cards of a rank' },
    winGame: 'Win the game',
    scoreNote: 'The challenge score: 5 for a pair or king, and 25 to 500 for each row.',
    rank: 'Rank',
    target: 'Still needed',
    targetNote: 'Leave it empty for the most that can be had.',
    badTarget: 'Type a whole number, or nothing.',
    /** The goal in a few words. With no rank it is the score. */
    summary: (rank: Rank | null, target: number | undefined): string =>
      target !== undefined ? capital(amount(target, rank)) : rank ? `Most ${many(rank)}` : 'Highest score',
    redeals: 'Redeals left',
    suits: 'Enter suits too',
    suitsNote: 'They never change the answer.',
    clear: 'Clear all',
    done: 'Done',
  },

  result: {
    solving: 'Solving…',
    proving: 'Looking for better…',
    failed: 'The solver gave no answer.',
    retry: 'Try again',
    alreadyWon: 'This game is won already.',
    winnable: (count: number, shortest: boolean): string =>
      `This can be won, in ${moves(count)}${shortest ? ', the fewest possible' : ''}.`,
    unwinnable: 'This cannot be won.',
    unknown: 'Not sure whether this can be won.',
    leaves: (left: number): string =>
      plural(left, {
        one: 'The best line found leaves # card.',
        other: 'The best line found leaves # cards.',
      }),
    most: (value: number, rank: Rank | null): string => `The most that can be had is ${amount(value, rank)}.`,
    mostFound: (value: number, rank: Rank | null): string =>
      `The best line found gets ${amount(value, rank)}.`,
    reached: (value: number, rank: Rank | null, count: number): string =>
      `The goal can be reached: ${amount(value, rank)} in ${moves(count)}.`,
    outOfReach: 'The goal is out of reach in this deal.',
    alsoClears: 'The line also clears the board.',
    cannotClear: 'The board cannot be cleared.',
    // For cards with no suit to name them by.
    markedStuck: (rank: Rank): string =>
      `The marked ${rankName(rank).toLowerCase()} can never meet a partner.`,
    markedWait: 'The marked cards wait for each other: every partner of one lies under another.',
    show: 'Show the steps',
    resume: 'Back to the steps',
    play: 'Play it',
    watchedNote: 'Once you see the steps, a game on these cards earns no win.',
  },

  odds: {
    title: 'An estimate. Tap your move.',
    method: (orders: number): string =>
      `How often the game can still be won after each move, in ${number(orders)} random orders of the unseen cards.`,
    trying: (orders: number): string => `Trying orders of the unseen cards: ${number(orders)} so far…`,
    goalWaits: 'The goal counts once every card is known.',
    turn: 'Turn the stock',
    redeal: 'Redeal',
    none: 'No move is left.',
  },
};
