import { LEVELS } from '../../coach/levels';
import { MAX_DEAL } from '../../engine/shuffle';
import type { linkText as english } from '../en/links';
import { date, or, quoted } from './format';

export const linkText: typeof english = {
  id: 'links',
  refused: (cause) => `Impossible d’ouvrir ce lien. ${cause}`,
  badDeck: (cause) => `Sa donne est incorrecte. ${cause}`,
  longDeck: 'Elle est bien trop longue.',
  badDeal: (token) => `${quoted(token)} n’est pas un numéro de donne. Ils vont de 0 à ${MAX_DEAL}.`,
  badDate: (token) => `${quoted(token)} n’est pas une date. Un lien de défi en attend une comme 2026-12-25.`,
  badLevel: (token) => `${quoted(token)} n’est pas un niveau. Un lien peut demander ${or(LEVELS)}.`,
  twoDeals: (first, second) =>
    `Il indique à la fois «\u00a0${first}\u00a0» et «\u00a0${second}\u00a0», or il n’en faut qu’un.`,
  notBegun: (day) => `Le défi du ${date(day)} n’a pas encore commencé.`,
  houseDaily: 'Un jeu à règles maison n’a pas de défi du jour.',
  noLevels: 'Ce jeu est de pur hasard\u00a0: il n’a pas de niveaux.',
};
