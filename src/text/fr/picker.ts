import type { pickerText as english } from '../en/picker';
import { number, plural } from './format';

export const pickerText: typeof english = {
  id: 'picker',
  title: 'Choisir un jeu',
  game: 'Jeu',
  lines: {
    relaxed: 'Videz la pyramide en trois tours. Idéal pour débuter.',
    unlimited: 'Une pioche cachée, et des tours à volonté.',
    strict: 'Le jeu des livres de réussites\u00a0: retirez les 52 cartes.',
    triangle: 'La pyramide sur sa pointe, une seule carte libre au départ.',
    cheops: 'Associez des valeurs égales ou voisines, en un seul tour.',
    thirteens: 'Dix cartes visibles et du pur hasard. Pour souffler.',
    giza: 'Pas de pioche, tout est visible. Stratégie pure.',
    kingtut: 'Trois cartes à la fois, et des tours à volonté.',
    apophis: 'Trois défausses où puiser, et 52 cartes à retirer.',
  },
  inProgress: 'En cours',
  deals: 'Nouvelles donnes',
  dealNotes: {
    easy: 'Gagnable, et un jeu réfléchi suffit en général.',
    medium: 'Gagnable, avec un peu d’attention.',
    hard: 'Gagnable, à condition d’anticiper.',
    expert: 'Gagnable, mais rarement avec les coups évidents.',
    winnable: 'Gagnable, de n’importe quel niveau.',
    any: 'Comme avec de vraies cartes\u00a0: certaines donnes sont ingagnables.',
  },
  fromNextDeal: 'Ce choix vaut dès la prochaine donne.',
  dealNow: 'Distribuer',
  house: {
    title: 'Règles maison',
    intro:
      'Jouez comme vous l’avez appris. Un jeu à règles maison a ses propres statistiques, et pas de défi du jour.',
    base: 'Jeu de base',
    stock: 'Pioche',
    stocks: { open: 'Dessus visible', closed: 'Cachée', three: 'Par trois' },
    redeals: 'Recyclages',
    redealCount: (count) => (count === Infinity ? 'Illimités' : count === 0 ? 'Aucun' : number(count)),
    goal: 'Pour gagner, retirer',
    goals: { board: 'Tout le tableau', pack: 'Les 52 cartes' },
    cover: 'Associer à la carte du dessous',
    coverNote: 'Une carte libre peut s’associer à une carte qu’elle est seule à couvrir encore.',
    play: 'Jouer avec ces règles',
  },
  changes: {
    stocks: { open: 'Pioche visible', closed: 'Pioche cachée', three: 'Pioche par trois' },
    redeals: (count) => {
      if (count === Infinity) return 'Recyclages illimités';
      return count === 0 ? 'Sans recyclage' : plural(count, { one: '# recyclage', other: '# recyclages' });
    },
    goals: { board: 'Vider le tableau', pack: 'Retirer les 52' },
    cover: 'Paires avec la carte du dessous',
  },
  odds: {
    working: 'Calcul des chances…',
    failed: 'Impossible de calculer les chances.',
    about: (count, outOf) =>
      plural(count, {
        one: `Environ # donne sur ${number(outOf)} est gagnable.`,
        other: `Environ # donnes sur ${number(outOf)} sont gagnables.`,
      }),
    atLeast: (count, outOf) =>
      plural(count, {
        one: `Au moins # donne sur ${number(outOf)} est gagnable.`,
        other: `Au moins # donnes sur ${number(outOf)} sont gagnables.`,
      }),
    none: 'Aucune donne testée ne s’est révélée gagnable.',
    all: 'Toutes les donnes testées sont gagnables.',
    tried: (deals) =>
      plural(deals, { one: 'Le solveur a testé # donne.', other: 'Le solveur a testé # donnes.' }),
    rare: 'Les donnes gagnables sont très rares ici\u00a0: la recherche peut être longue, voire échouer.',
  },
};
