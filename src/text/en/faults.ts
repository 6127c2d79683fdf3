/** What is wrong with written rules, positions and goals. Cards are named in the notation, as they were typed. */
import type { Card } from '../../engine/cards';
import { GAME_IDS, HOUSE_RULE_NAMES, takesHouseRules } from '../../engine/games';
import { quote } from '../../engine/result';

export const faults = {
  id: 'faults',
  unknownGame: (token: string): string => `There is no game ${quote(token)}.`,
  unknownRule: (token: string): string =>
    `There is no house rule ${quote(token)}. The rules are ${HOUSE_RULE_NAMES.join(', ')}, written as in redeals:0,cover:yes.`,
  badValue: (rule: string, token: string, values: readonly string[]): string =>
    `The rule ${rule} cannot be ${quote(token)}. Its values are ${values.join(', ')}.`,
  ruleTwice: (rule: string): string => `The rule ${rule} is given twice, with different values.`,
  noHouseRules: (game: string): string =>
    `The game ${game} takes no house rules. Those that do are ${GAME_IDS.filter(takesHouseRules).join(', ')}.`,
  badField: (rule: string): string => `The rule ${rule} has a value that cannot be played.`,
  unplayable: {
    'stock-does-not-fit': 'A game has a stock exactly when its board holds fewer than 52 cards.',
    'refill-under-cards': 'A stock cannot refill a board whose cards cover each other.',
    'redeal-without-waste': 'A game with no waste cannot have redeals.',
    'endless-wastes': 'A game with three wastes needs a limit on its redeals.',
  },
  positionParts: (found: number): string =>
    `A position has four parts, BOARD/STOCK/WASTE/REDEALS, and this has ${found}.`,
  notACard: {
    board: (token: string): string =>
      `${quote(token)} on the board is not a card such as Th, or -- for an emptied slot.`,
    stock: (token: string): string => `${quote(token)} in the stock is not a card such as Th.`,
    waste: (token: string): string => `${quote(token)} in the waste is not a card such as Th.`,
  },
  badRedeals: (token: string): string => `The redeals left must be a number or "any", not ${quote(token)}.`,
  slotCount: (found: number, wanted: number): string =>
    `The board has ${wanted} slots, and this lists ${found}. Write -- for each emptied slot.`,
  wasteCount: (found: number, wanted: number): string =>
    wanted === 0
      ? 'This game has no waste, so that part must be empty.'
      : `This game has ${wanted === 1 ? 'one waste' : `${wanted} wastes, with commas between them`}, and this lists ${found}.`,
  doubledCard: (card: Card): string => `${card} is doubled: it appears more than once.`,
  emptiedUnder: (card: Card): string =>
    `${card} is still on the board, but a slot that it covers is emptied.`,
  tooManyRedeals: (most: number): string => `Too many redeals are left: these rules allow ${most}.`,
  tooManyCards: (count: number): string => `There are ${count} cards, and a pack has 52.`,
  unseenCards: (count: number): string =>
    `The stock holds cards not yet seen (??): ${count} in all. Every card must be known.`,
  unfilledSlot: 'A slot is emptied while the stock still has cards to refill it.',
  noStock: 'This game has no stock, so that part must be empty.',
  badGoal: (token: string): string =>
    `${quote(token)} is not a goal. A goal is written as score, score:400, rank:A or rank:A:3.`,
};
