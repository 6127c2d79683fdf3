/**
 * Cards in words. A `select` with only `other` changes nothing in English: it hands the rank to languages
 * whose articles and endings depend on it.
 */
import { plural, select, t } from '@lingui/core/macro';
import { rankOf, suitOf, type Card, type Rank, type Suit } from '../engine/cards';
import type { Written } from '../notation/deck/written';
import { and } from './format';

/** A card's part in its sentence, for languages with cases. After "for" it is an object. */
type Role = 'subject' | 'object';

/** Standing alone: `Queen`, `10`. */
export const rankName = (rank: Rank): string =>
  select(rank, { A: 'Ace', T: '10', J: 'Jack', Q: 'Queen', K: 'King', other: rank });

/** Within a sentence: `queen`. */
export const rankNoun = (rank: Rank): string =>
  select(rank, { A: 'ace', T: '10', J: 'jack', Q: 'queen', K: 'king', other: rank });

export const rankPlural = (rank: Rank): string =>
  select(rank, { A: 'aces', T: '10s', J: 'jacks', Q: 'queens', K: 'kings', other: `${rank}s` });

export const suitName = (suit: Suit): string =>
  select(suit, { c: 'clubs', d: 'diamonds', h: 'hearts', other: 'spades' });

/** `Queen of hearts`. */
export const cardName = (card: Card): string =>
  t`${{ name: rankName(rankOf(card)) }} of ${{ suit: suitName(suitOf(card)) }}`;

export const cardNames = (cards: readonly Card[]): string => and(cards.map(cardName));

/** As `cardNames`, within a sentence for a screen reader, where some languages want an article. */
export const spokenCards = (cards: readonly Card[]): string =>
  and(cards.map((card) => select({ rank: rankOf(card) }, { other: `${{ card: cardName(card) }}` })));

/** `the queen`. */
export function theRank(card: Written, role: Role): string {
  const rank = rankOf(card);
  const noun = rankNoun(rank);
  return role === 'subject'
    ? t({ context: 'subject', message: select(rank, { other: `the ${noun}` }) })
    : t({ context: 'object', message: select(rank, { other: `the ${noun}` }) });
}

/** `the queen of hearts`. */
export function theCard(card: Card, role: Role): string {
  const rank = rankOf(card);
  const [noun, suit] = [rankNoun(rank), suitName(suitOf(card))];
  return role === 'subject'
    ? t({ context: 'subject', message: select(rank, { other: `the ${noun} of ${suit}` }) })
    : t({ context: 'object', message: select(rank, { other: `the ${noun} of ${suit}` }) });
}

export const theCards = (cards: readonly Card[], role: Role): string =>
  and(cards.map((card) => theCard(card, role)));

/** `three 7s`: in words, since `3 7s` reads badly. */
export function ofRank(count: number, rank: Rank): string {
  const [noun, nouns] = [rankNoun(rank), rankPlural(rank)];
  return select(rank, {
    other: plural(count, {
      0: `no ${nouns}`,
      1: `one ${noun}`,
      2: `two ${nouns}`,
      3: `three ${nouns}`,
      4: `four ${nouns}`,
      5: `five ${nouns}`,
      6: `six ${nouns}`,
      7: `seven ${nouns}`,
      8: `eight ${nouns}`,
      9: `nine ${nouns}`,
      10: `ten ${nouns}`,
      11: `eleven ${nouns}`,
      12: `twelve ${nouns}`,
      other: `# ${nouns}`,
    }),
  });
}

const SIGNS: Record<string, string> = { c: '♣', d: '♦', h: '♥', s: '♠' };

/** What is printed in a card's corner, which is the same in every language. */
export const printedRank = (card: Written): string => rankOf(card).replace('T', '10');

/** Empty where no suit was given. */
const printedSuit = (card: Written): string => SIGNS[card[1] ?? ''] ?? '';

/** As in the card's corner: `10♥`, or `10` where no suit was given. */
export const cardIndex = (card: Written): string =>
  t({ context: 'corner of a card', message: `${{ rank: printedRank(card) }}${{ suit: printedSuit(card) }}` });
