import { GAME_IDS, HOUSE_RULE_NAMES, takesHouseRules } from '../../engine/games';
import type { faults as english } from '../en/faults';
import { quoted } from './format';

export const faults: typeof english = {
  id: 'faults',
  unknownGame: (token) => `Le jeu ${quoted(token)} n’existe pas.`,
  unknownRule: (token) =>
    `La règle maison ${quoted(token)} n’existe pas. Les règles sont ${HOUSE_RULE_NAMES.join(', ')}, à écrire comme dans redeals:0,cover:yes.`,
  badValue: (rule, token, values) =>
    `La règle ${rule} ne peut pas valoir ${quoted(token)}. Ses valeurs sont ${values.join(', ')}.`,
  ruleTwice: (rule) => `La règle ${rule} est indiquée deux fois, avec des valeurs différentes.`,
  noHouseRules: (game) =>
    `Le jeu ${game} n’accepte pas de règles maison. Ceux qui en acceptent sont ${GAME_IDS.filter(takesHouseRules).join(', ')}.`,
  badField: (rule) => `La règle ${rule} a une valeur injouable.`,
  unplayable: {
    'stock-does-not-fit': 'Un jeu a une pioche si, et seulement si, son tableau compte moins de 52 cartes.',
    'refill-under-cards': 'Une pioche ne peut pas regarnir un tableau dont les cartes se recouvrent.',
    'redeal-without-waste': 'Un jeu sans défausse ne peut pas avoir de recyclage.',
    'endless-wastes': 'Un jeu à trois défausses doit limiter ses recyclages.',
  },
  positionParts: (found) =>
    `Une position a quatre sections, TABLEAU/PIOCHE/DÉFAUSSE/RECYCLAGES, et celle-ci en a ${found}.`,
  notACard: {
    board: (token) =>
      `Dans le tableau, ${quoted(token)} n’est ni une carte comme Th, ni -- pour une case vide.`,
    stock: (token) => `Dans la pioche, ${quoted(token)} n’est pas une carte comme Th.`,
    waste: (token) => `Dans la défausse, ${quoted(token)} n’est pas une carte comme Th.`,
  },
  badRedeals: (token) =>
    `Pour les recyclages restants, il faut un nombre ou «\u00a0any\u00a0», et non ${quoted(token)}.`,
  slotCount: (found, wanted) =>
    `Le tableau a ${wanted} cases, et le texte en indique ${found}. Écrivez -- pour chaque case vide.`,
  wasteCount: (found, wanted) =>
    wanted === 0
      ? 'Ce jeu n’a pas de défausse\u00a0: cette section doit rester vide.'
      : `Ce jeu a ${wanted === 1 ? 'une défausse' : `${wanted} défausses, séparées par des virgules`}, et le texte en indique ${found}.`,
  doubledCard: (card) => `La carte ${card} est en double\u00a0: elle apparaît plus d’une fois.`,
  emptiedUnder: (card) =>
    `La carte ${card} est encore sur le tableau, mais une case qu’elle couvre est vide.`,
  tooManyRedeals: (most) => `Il reste trop de recyclages\u00a0: ces règles en autorisent ${most}.`,
  tooManyCards: (count) => `Il y a ${count} cartes, alors qu’un paquet en compte 52.`,
  unseenCards: (count) =>
    `La pioche contient des cartes cachées (??)\u00a0: ${count} en tout. Toutes les cartes doivent être connues.`,
  unfilledSlot: 'Une case est vide alors que la pioche a encore de quoi la regarnir.',
  noStock: 'Ce jeu n’a pas de pioche\u00a0: cette section doit rester vide.',
  badGoal: (token) =>
    `${quoted(token)} n’est pas un objectif. Un objectif s’écrit score, score:400, rank:A ou rank:A:3.`,
};
