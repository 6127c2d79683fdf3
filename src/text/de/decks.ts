import type { Lines } from '../../notation/deck/block';
import type { Written } from '../../notation/deck/written';
import type { deckText as english } from '../en/decks';
import { or, plural, quoted } from './format';

const where = ([first, last]: Lines): string =>
  first === last ? `Zeile ${first}` : `Zeilen ${first}–${last}`;

const list = (cards: readonly Written[]): string =>
  cards.length > 13 ? `${cards.slice(0, 13).join(' ')} und ${cards.length - 13} weitere` : cards.join(' ');

export const deckText: typeof english = {
  id: 'decks',
  tooLarge: 'Die Eingabe ist größer als die erlaubten 10 MB.',
  noCards: 'Die Eingabe ist leer: Sie enthält keine Karten.',
  longLine: (line) =>
    `Zeile ${line} ist viel zu lang für ein Blatt. Beginne jedes Blatt in einer neuen Zeile.`,
  at: (lines, fault) => `${where(lines)}: ${fault}`,
  stray: (token) =>
    `${quoted(token)} ist keine Karte. Eine Karte besteht aus Wert und Farbe, etwa Th, 10h oder Q♠; oder lass alle Farben weg.`,
  unseen: (token) =>
    `${quoted(token)} ist keine Karte. Es steht für eine noch unbekannte, und ein Blatt braucht alle 52.`,
  pileFirst: {
    stock: 'Der Stapel steht zuerst. Setze das Spielfeld darüber oder beschrifte es mit „Board:“.',
    waste: 'Die Ablage steht zuerst. Setze das Spielfeld darüber oder beschrifte es mit „Board:“.',
  },
  severalDecks: (count) => `Hier stehen ${count} Blätter; gib nur eines an.`,
  ambiguous: (place, either) =>
    `Karte ${place} könnte ${or(either)} sein, denn 10, 11, 12 und 13 können je eine oder zwei Karten sein. Trenne die Karten mit Leerzeichen oder schreibe A, T, J, Q und K.`,
  miscount: (count, extra, missing, suited) => {
    const faults = [
      count !== 52 && plural(count, { one: '# Karte statt 52', other: '# Karten statt 52' }),
      extra.length > 0 && `${suited ? 'doppelt' : 'mehr als viermal'}: ${list(extra)}`,
      missing.length > 0 && `${missing.length > 1 ? 'es fehlen' : 'es fehlt'}: ${list(missing)}`,
    ];
    return `${faults.filter(Boolean).join('; ')}.`;
  },
  turned: {
    'base-first': 'Die Reihen waren von unten nach oben angegeben und wurden so gelesen.',
    'stock-first': 'Der Stapel war vor dem Spielfeld angegeben und wurde so gelesen.',
  },
};
