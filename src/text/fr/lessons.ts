import { valueOf } from '../../engine/cards';
import type { lessonText as english } from '../en/lessons';

export const lessonText: typeof english = {
  id: 'lessons',
  skip: 'Passer',
  rules: {
    cover: 'Une carte libre s’associe aussi à celle du dessous, si rien d’autre ne la couvre.',
    neighbours: 'Associez des valeurs égales ou voisines, comme 7 et 8. Les rois aussi vont par paire.',
    columns: 'Pas de pioche ici. Videz la pyramide et les colonnes par paires qui font 13.',
    refill: 'Associez les cartes qui font 13. La pioche comble les vides toute seule.',
    three: 'On pioche par trois, et seule la carte du dessus est libre. Les paires font 13.',
    threeWastes: 'On pioche sur trois défausses, dont le dessus est libre. Les paires font 13.',
    inverted: 'Partez de la pointe du bas et remontez, par paires qui font 13.',
    pack: 'Retirez les 52 cartes, pioche et défausse comprises. Les paires font 13.',
    endless: 'Videz la pyramide par paires qui font 13. La pioche se recycle sans fin.',
    board: 'Videz la pyramide\u00a0: choisissez deux cartes libres dont la somme fait 13.',
  },
  pair: (a, b) => `${valueOf(a)} + ${valueOf(b)} font 13. Choisissez une carte, puis l’autre.`,
  glowingPair: 'Videz la pyramide par paires libres qui font 13, comme celle qui brille.',
  king: 'Un roi vaut 13 à lui seul. Choisissez-le et il s’en va.',
  turn: 'Aucune paire en vue\u00a0? Piochez une autre carte.',
  stockPair: 'La carte visible de la pioche s’associe aussi au dessus de la défausse.',
};
