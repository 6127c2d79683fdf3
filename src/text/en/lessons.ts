/** Pointers for a newcomer. Each must fit about 90 letters. */
import { valueOf, type Card } from '../../engine/cards';

export const lessonText = {
  id: 'lessons',
  skip: 'Skip tips',
  /** What sets a game apart, on its first visit. */
  rules: {
    cover: 'A free card may also pair with the card under it, if nothing else covers that one.',
    neighbours: 'Pair equal or neighbouring ranks, like 7 and 8. Kings need a partner too.',
    columns: 'No stock here. Clear the pyramid and the columns in pairs that add up to 13.',
    refill: 'Pair cards that add up to 13. The stock fills each gap by itself.',
    three: 'The stock turns three cards at a time, and only the top one is free. Pairs make 13.',
    threeWastes: 'Each turn deals to three wastes, and all three tops are free. Pairs make 13.',
    inverted: 'Start at the bottom point and work upwards, in pairs that add up to 13.',
    pack: 'All 52 cards must go, the stock and the waste too. Pairs add up to 13.',
    endless: 'Clear the pyramid in pairs that add up to 13. The stock goes round without end.',
    board: 'Clear the pyramid: pick two uncovered cards that add up to 13.',
  },
  pair: (a: Card, b: Card): string =>
    `${valueOf(a)} + ${valueOf(b)} makes 13. Pick one card, then the other.`,
  /** In place of `rules.board`, while a pair is marked. */
  glowingPair: 'Clear the pyramid in uncovered pairs that add up to 13, like the glowing two.',
  king: 'A king is 13 by itself. Pick it and it goes.',
  turn: 'No pair in sight? Turn the stock for another card.',
  stockPair: 'The stock’s face-up card pairs with the top of the waste, too.',
};
