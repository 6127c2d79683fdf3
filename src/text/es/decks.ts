import { quote } from '../../engine/result';
import type { Lines } from '../../notation/deck/block';
import type { Written } from '../../notation/deck/written';
import type { deckText as english } from '../en/decks';
import { or, plural } from './format';

const where = ([first, last]: Lines): string =>
  first === last ? `Línea ${first}` : `Líneas ${first}-${last}`;

const list = (cards: readonly Written[]): string =>
  cards.length > 13 ? `${cards.slice(0, 13).join(' ')} y ${cards.length - 13} más` : cards.join(' ');

export const deckText: typeof english = {
  id: 'decks',
  tooLarge: 'El texto supera el límite de 10 MB.',
  noCards: 'El texto está vacío: no contiene cartas.',
  longLine: (line) =>
    `La línea ${line} es demasiado larga para una baraja. Empieza cada baraja en una línea nueva.`,
  at: (lines, fault) => `${where(lines)}: ${fault}`,
  stray: (token) =>
    `${quote(token)} no es una carta. Una carta es un valor y un palo, como Th, 10h o Q♠; también puedes omitir todos los palos.`,
  unseen: (token) =>
    `${quote(token)} no es una carta. Indica una que aún no se ha visto, y una baraja necesita las 52.`,
  pileFirst: {
    stock: 'el mazo aparece primero. Pon el tablero encima o márcalo con "Board:".',
    waste: 'el descarte aparece primero. Pon el tablero encima o márcalo con "Board:".',
  },
  severalDecks: (count) => `Aquí hay ${count} barajas; indica solo una.`,
  ambiguous: (place, either) =>
    `la carta ${place} podría ser ${or(either)}, ya que 10, 11, 12 y 13 pueden ser una carta o dos. Separa las cartas con espacios o escribe A, T, J, Q y K.`,
  miscount: (count, extra, missing, suited) => {
    const faults = [
      count !== 52 && plural(count, { one: '# carta en vez de 52', other: '# cartas en vez de 52' }),
      extra.length > 0 &&
        `${suited ? (extra.length > 1 ? 'repetidas' : 'repetida') : 'más de cuatro'}: ${list(extra)}`,
      missing.length > 0 && `${missing.length > 1 ? 'faltan' : 'falta'}: ${list(missing)}`,
    ];
    return `${faults.filter(Boolean).join('; ')}.`;
  },
  turned: {
    'base-first': 'Las filas estaban escritas de abajo hacia arriba, y así se leyeron.',
    'stock-first': 'El mazo estaba escrito antes que el tablero, y así se leyó.',
  },
};
