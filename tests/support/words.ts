/** Words for the tests that run without the build, and so without macros. */
import { readFileSync } from 'node:fs';
import { formatter } from '@lingui/format-po';
import { generateMessageId } from '@lingui/message-utils/generateMessageId';

export const readCatalogue = (tag) => formatter().parse(readFileSync(`src/locales/${tag}.po`, 'utf8'));

/** Translates a message that has no values: `t('Hint')`, `t('Next', 'step')`. */
export function wordsOf(tag) {
  const catalogue = tag === 'en' ? null : readCatalogue(tag);
  return (english, context) => {
    const words = catalogue ? catalogue[generateMessageId(english, context)]?.translation : english;
    if (!words) throw new Error(`${tag} has no words for "${english}".`);
    return words;
  };
}

const SUITS = { c: 'clubs', d: 'diamonds', h: 'hearts', s: 'spades' };

export const rankName = (rank) => ({ A: 'Ace', T: '10', J: 'Jack', Q: 'Queen', K: 'King' })[rank] ?? rank;
export const cardName = ([rank, suit]) => `${rankName(rank)} of ${SUITS[suit]}`;
