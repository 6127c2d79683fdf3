/** Cards in words, with their gender and case. */
import { rankOf, suitOf, type Card, type Rank, type Suit } from '../../engine/cards';
import type { cardText as english } from '../en/cards';
import { and, number } from './format';

type Case = 'nominative' | 'accusative' | 'dative';
type Gender = 'm' | 'f' | 'n';

const RANKS: Partial<Record<Rank, string>> = { A: 'Ass', T: '10', J: 'Bube', Q: 'Dame', K: 'König' };
const PLURALS: Record<Rank, string> = {
  A: 'Asse',
  2: 'Zweien',
  3: 'Dreien',
  4: 'Vieren',
  5: 'Fünfen',
  6: 'Sechsen',
  7: 'Siebenen',
  8: 'Achten',
  9: 'Neunen',
  T: 'Zehnen',
  J: 'Buben',
  Q: 'Damen',
  K: 'Könige',
};
const SUITS: Record<Suit, string> = { c: 'Kreuz', d: 'Karo', h: 'Herz', s: 'Pik' };
const GENDERS: Partial<Record<Rank, Gender>> = { A: 'n', J: 'm', K: 'm' };
const THE: Record<Case, Record<Gender, string>> = {
  nominative: { m: 'der', f: 'die', n: 'das' },
  accusative: { m: 'den', f: 'die', n: 'das' },
  dative: { m: 'dem', f: 'der', n: 'dem' },
};

export const genderOf = (rank: Rank): Gender => GENDERS[rank] ?? 'f';
export const article = (rank: Rank, form: Case = 'nominative'): string => THE[form][genderOf(rank)];

/** `Dame`, `10`. */
export const rankName = (rank: Rank): string => RANKS[rank] ?? rank;
export const rankPlural = (rank: Rank): string => PLURALS[rank];
export const suitName = (suit: Suit): string => SUITS[suit];
/** `Herz-Dame`. */
export const cardName = (card: Card): string => `${suitName(suitOf(card))}-${rankName(rankOf(card))}`;
export const cardNames = (cards: readonly Card[]): string => and(cards.map(cardName));

/** `Bube` is a weak noun: `den Buben`, `dem Buben`. */
const inflected = (rank: Rank, form: Case): string =>
  rank === 'J' && form !== 'nominative' ? 'Buben' : rankName(rank);

/** `die Dame`. */
export const theRank = (card: Card, form: Case = 'nominative'): string =>
  `${article(rankOf(card), form)} ${inflected(rankOf(card), form)}`;
export const theRanks = (cards: readonly Card[], form?: Case): string =>
  and(cards.map((card) => theRank(card, form)));
/** `die Herz-Dame`. */
export const theCard = (card: Card, form: Case = 'nominative'): string =>
  `${article(rankOf(card), form)} ${suitName(suitOf(card))}-${inflected(rankOf(card), form)}`;
export const theCards = (cards: readonly Card[], form?: Case): string =>
  and(cards.map((card) => theCard(card, form)));

/** A count before a plural. */
export const inWords = (count: number): string =>
  ['keine', 'eine', 'zwei', 'drei', 'vier'][count] ?? number(count);
/** `ein Bube`, `drei Siebenen`, in the nominative. */
export const ofRank = (count: number, rank: Rank): string =>
  count === 1
    ? `${genderOf(rank) === 'f' ? 'eine' : 'ein'} ${rankName(rank)}`
    : `${inWords(count)} ${rankPlural(rank)}`;

export const cardText: typeof english = {
  id: 'cards',
  rank: rankName,
};
