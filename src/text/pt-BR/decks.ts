import { quote } from '../../engine/result';
import type { Lines } from '../../notation/deck/block';
import type { Written } from '../../notation/deck/written';
import type { deckText as english } from '../en/decks';
import { or, plural } from './format';

const where = ([first, last]: Lines): string =>
  first === last ? `Linha ${first}` : `Linhas ${first}-${last}`;

const list = (cards: readonly Written[]): string =>
  cards.length > 13 ? `${cards.slice(0, 13).join(' ')} e mais ${cards.length - 13}` : cards.join(' ');

export const deckText: typeof english = {
  id: 'decks',
  tooLarge: 'O texto passa do limite de 10 MB.',
  noCards: 'O texto está vazio: não contém cartas.',
  longLine: (line) =>
    `A linha ${line} é longa demais para um baralho. Comece cada baralho em uma nova linha.`,
  at: (lines, fault) => `${where(lines)}: ${fault}`,
  stray: (token) =>
    `${quote(token)} não é uma carta. Uma carta é um valor e um naipe, como Th, 10h ou Q♠; você também pode omitir todos os naipes.`,
  unseen: (token) =>
    `${quote(token)} não é uma carta. Indica uma ainda não vista, e um baralho precisa das 52.`,
  pileFirst: {
    stock: 'o monte vem primeiro. Coloque o tabuleiro acima dele ou marque-o com "Board:".',
    waste: 'o descarte vem primeiro. Coloque o tabuleiro acima dele ou marque-o com "Board:".',
  },
  severalDecks: (count) => `Há ${count} baralhos aqui; informe só um.`,
  ambiguous: (place, either) =>
    `a carta ${place} pode ser ${or(either)}, pois 10, 11, 12 e 13 podem ser uma carta ou duas. Separe as cartas com espaços ou escreva A, T, J, Q e K.`,
  miscount: (count, extra, missing, suited) => {
    const faults = [
      count !== 52 && plural(count, { one: '# carta em vez de 52', other: '# cartas em vez de 52' }),
      extra.length > 0 &&
        `${suited ? (extra.length > 1 ? 'repetidas' : 'repetida') : 'mais de quatro'}: ${list(extra)}`,
      missing.length > 0 && `${missing.length > 1 ? 'faltam' : 'falta'}: ${list(missing)}`,
    ];
    return `${faults.filter(Boolean).join('; ')}.`;
  },
  turned: {
    'base-first': 'As fileiras estavam escritas de baixo para cima e foram lidas assim.',
    'stock-first': 'O monte estava escrito antes do tabuleiro e foi lido assim.',
  },
};
