/** Cards, moves and figures as the player reads or hears them. */
import { rankOf, suitOf, type Card, type Rank, type Suit } from '../engine/cards';
import type { Move } from '../engine/moves';
import { gameText, sourceName } from './en/games';

const RANK_NAMES: Partial<Record<Rank, string>> = { A: 'Ace', T: '10', J: 'Jack', Q: 'Queen', K: 'King' };
const SUIT_NAMES: Record<Suit, string> = { c: 'clubs', d: 'diamonds', h: 'hearts', s: 'spades' };

const rankName = (rank: Rank): string => RANK_NAMES[rank] ?? rank;
/** As printed on the card. */
export const rankIndex = (rank: Rank): string => (rank === 'T' ? '10' : rank);
export const cardName = (card: Card): string => `${rankName(rankOf(card))} of ${SUIT_NAMES[suitOf(card)]}`;
export const cardNames = (cards: readonly Card[]): string => cards.map(cardName).join(' and ');

/** `the 9 and the queen`. */
export const theRanks = (cards: readonly Card[]): string =>
  cards.map((card) => `the ${rankName(rankOf(card)).toLowerCase()}`).join(' and ');

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** A move as something done: `pairing the 4 of clubs and the 9 of hearts`. */
export function doing(move: Move): string {
  if (move.kind !== 'remove') return move.kind === 'turn' ? 'turning the stock' : 'redealing';
  const cards = move.cards.map((card) => `the ${cardName(card).toLowerCase()}`);
  return `${cards.length > 1 ? 'pairing' : 'taking'} ${cards.join(' with ')}`;
}

export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const pad = (value: number): string => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`}:${pad(seconds)}`;
}

export const formatShare = (part: number, whole: number): string =>
  whole > 0 ? `${Math.round((100 * part) / whole)}%` : '–';

export { sourceName };
export const GAME_NAMES = gameText.names;
