import { rankOf } from '../../engine/cards';
import type { boardText as english } from '../en/board';
import { agree, cardName, theCards } from './cards';
import { capital, plural } from './format';

const cards = (count: number): string =>
  count === 0 ? 'vide' : plural(count, { one: '# carte', other: '# cartes' });
const spokenRedeals = (left: number): string =>
  left === Infinity
    ? 'tours illimités'
    : left === 0
      ? 'dernier tour'
      : plural(left, { one: 'encore # recyclage', other: 'encore # recyclages' });

export const boardText: typeof english = {
  id: 'board',
  table: 'Tapis',
  onBoard: (card, row, covers) =>
    `${capital(cardName(card))}, rangée ${row}${covers.length > 0 ? `, ${agree(rankOf(card), 'couvert', 'couverte')} par ${theCards(covers)}` : ''}`,
  onStock: (card) => `${capital(cardName(card))}, dessus de la pioche`,
  onWaste: (card, under) =>
    `${capital(cardName(card))}, dessus de la défausse${under.length > 0 ? `, sur ${theCards(under)}` : ''}`,
  onOneWaste: (card, waste) => `${capital(cardName(card))}, dessus de la défausse ${waste}`,
  turnStock: (count, left) => `Piocher, ${cards(count)}, ${spokenRedeals(left)}`,
  redealStock: (left) => `Recycler, ${spokenRedeals(left)}`,
  stockHolds: (count) => `Pioche, ${cards(count)}`,
  stock: 'Pioche',
  waste: 'Défausse',
  wastes: 'Défausses',
  turn: 'Piocher',
  redeal: 'Recycler',
  redeals: (left) =>
    left === Infinity
      ? 'Tours illimités'
      : left === 0
        ? 'Dernier tour'
        : plural(left, { one: '# recyclage', other: '# recyclages' }),
  points: (points) => `+${points}`,
};
