import type { Lines } from '../../notation/deck/block';
import type { Written } from '../../notation/deck/written';
import type { deckText as english } from '../en/decks';
import { or, plural, quoted } from './format';

const where = ([first, last]: Lines): string =>
  first === last ? `Ligne ${first}` : `Lignes ${first} à ${last}`;

const list = (cards: readonly Written[]): string =>
  cards.length > 13 ? `${cards.slice(0, 13).join(' ')} et ${cards.length - 13} de plus` : cards.join(' ');

export const deckText: typeof english = {
  id: 'decks',
  tooLarge: 'Le texte dépasse la limite de 10\u00a0Mo.',
  noCards: 'Le texte est vide\u00a0: il ne contient aucune carte.',
  longLine: (line) =>
    `La ligne ${line} est bien trop longue pour une donne. Commencez chaque donne sur une nouvelle ligne.`,
  at: (lines, fault) => `${where(lines)}\u00a0: ${fault}`,
  stray: (token) =>
    `${quoted(token)} n’est pas une carte. Indiquez une valeur et une couleur, comme Th, 10h ou Q♠, ou omettez toutes les couleurs.`,
  unseen: (token) =>
    `${quoted(token)} n’est pas une carte. Ce signe désigne une carte cachée, or une donne exige les 52.`,
  pileFirst: {
    stock: 'la pioche vient en premier. Placez le tableau au-dessus, ou intitulez-le «\u00a0Board:\u00a0».',
    waste: 'la défausse vient en premier. Placez le tableau au-dessus, ou intitulez-le «\u00a0Board:\u00a0».',
  },
  severalDecks: (count) => `Il y a ${count} donnes ici\u00a0; n’en indiquez qu’une.`,
  ambiguous: (place, either) =>
    `la carte ${place} peut être ${or(either)}, car 10, 11, 12 et 13 se lisent comme une ou deux cartes. Séparez les cartes par des espaces, ou écrivez A, T, J, Q et K.`,
  miscount: (count, extra, missing, suited) => {
    const faults = [
      count !== 52 && plural(count, { one: '# carte au lieu de 52', other: '# cartes au lieu de 52' }),
      extra.length > 0 && `${suited ? 'en double' : 'plus de quatre fois'}\u00a0: ${list(extra)}`,
      missing.length > 0 && `il manque ${list(missing)}`,
    ];
    return `${faults.filter(Boolean).join('\u00a0; ')}.`;
  },
  turned: {
    'base-first': 'Les rangées étaient indiquées de bas en haut, et ont été lues ainsi.',
    'stock-first': 'La pioche était indiquée avant le tableau, et a été lue ainsi.',
  },
};
