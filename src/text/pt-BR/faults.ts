import { GAME_IDS, HOUSE_RULE_NAMES, takesHouseRules } from '../../engine/games';
import { quote } from '../../engine/result';
import type { faults as english } from '../en/faults';

export const faults: typeof english = {
  id: 'faults',
  unknownGame: (token) => `Não existe o jogo ${quote(token)}.`,
  unknownRule: (token) =>
    `Não existe a regra da casa ${quote(token)}. As regras são ${HOUSE_RULE_NAMES.join(', ')}, escritas assim: redeals:0,cover:yes.`,
  badValue: (rule, token, values) =>
    `A regra ${rule} não pode ser ${quote(token)}. Os valores são ${values.join(', ')}.`,
  ruleTwice: (rule) => `A regra ${rule} aparece duas vezes, com valores diferentes.`,
  noHouseRules: (game) =>
    `O jogo ${game} não aceita regras da casa. Os que aceitam são ${GAME_IDS.filter(takesHouseRules).join(', ')}.`,
  badField: (rule) => `A regra ${rule} tem um valor com o qual não dá para jogar.`,
  unplayable: {
    'stock-does-not-fit': 'Um jogo tem monte se, e somente se, o tabuleiro tem menos de 52 cartas.',
    'refill-under-cards': 'O monte não pode repor um tabuleiro em que as cartas cobrem umas às outras.',
    'redeal-without-waste': 'Um jogo sem descarte não pode ter voltas extras.',
    'endless-wastes': 'Um jogo com três descartes precisa de um limite de voltas extras.',
  },
  positionParts: (found) =>
    `Uma posição tem quatro partes, TABULEIRO/MONTE/DESCARTE/VOLTAS, e esta tem ${found}.`,
  notACard: {
    board: (token) => `${quote(token)}, no tabuleiro, não é uma carta como Th nem um espaço vazio (--).`,
    stock: (token) => `${quote(token)}, no monte, não é uma carta como Th.`,
    waste: (token) => `${quote(token)}, no descarte, não é uma carta como Th.`,
  },
  badRedeals: (token) => `As voltas extras devem ser um número ou "any", não ${quote(token)}.`,
  slotCount: (found, wanted) =>
    `O tabuleiro tem ${wanted} espaços, e aqui há ${found}. Escreva -- em cada espaço vazio.`,
  wasteCount: (found, wanted) =>
    wanted === 0
      ? 'Este jogo não tem descarte, então essa parte deve ficar vazia.'
      : wanted === 1
        ? `Este jogo tem um só descarte, e aqui há ${found}.`
        : `Este jogo tem ${wanted} descartes, separados por vírgulas, e aqui há ${found}.`,
  doubledCard: (card) => `A carta ${card} está repetida: aparece mais de uma vez.`,
  emptiedUnder: (card) => `${card} ainda está no tabuleiro, mas cobre um espaço vazio.`,
  tooManyRedeals: (most) => `Restam voltas extras demais: estas regras permitem ${most}.`,
  tooManyCards: (count) => `Há ${count} cartas, e um baralho tem 52.`,
  unseenCards: (count) =>
    `O monte tem cartas ainda não vistas (??): ${count} no total. É preciso conhecer todas.`,
  unfilledSlot: 'Há um espaço vazio, mas o monte ainda tem cartas para preenchê-lo.',
  noStock: 'Este jogo não tem monte, então essa parte deve ficar vazia.',
  badGoal: (token) =>
    `${quote(token)} não é um objetivo. Escreva assim: score, score:400, rank:A ou rank:A:3.`,
};
