import { GAME_IDS, HOUSE_RULE_NAMES, takesHouseRules } from '../../engine/games';
import { quote } from '../../engine/result';
import type { faults as english } from '../en/faults';

export const faults: typeof english = {
  id: 'faults',
  unknownGame: (token) => `No existe el juego ${quote(token)}.`,
  unknownRule: (token) =>
    `No existe la regla casera ${quote(token)}. Las reglas son ${HOUSE_RULE_NAMES.join(', ')}, y se escriben así: redeals:0,cover:yes.`,
  badValue: (rule, token, values) =>
    `La regla ${rule} no puede ser ${quote(token)}. Sus valores son ${values.join(', ')}.`,
  ruleTwice: (rule) => `La regla ${rule} aparece dos veces, con valores distintos.`,
  noHouseRules: (game) =>
    `El juego ${game} no admite reglas caseras. Sí las admiten ${GAME_IDS.filter(takesHouseRules).join(', ')}.`,
  badField: (rule) => `La regla ${rule} tiene un valor con el que no se puede jugar.`,
  unplayable: {
    'stock-does-not-fit': 'Un juego tiene mazo si, y solo si, su tablero tiene menos de 52 cartas.',
    'refill-under-cards': 'El mazo no puede rellenar un tablero cuyas cartas se cubren entre sí.',
    'redeal-without-waste': 'Un juego sin descarte no puede tener vueltas extra.',
    'endless-wastes': 'Un juego con tres descartes necesita un límite de vueltas extra.',
  },
  positionParts: (found) =>
    `Una posición tiene cuatro partes, TABLERO/MAZO/DESCARTE/VUELTAS, y esta tiene ${found}.`,
  notACard: {
    board: (token) => `${quote(token)}, en el tablero, no es una carta como Th ni un hueco (--).`,
    stock: (token) => `${quote(token)}, en el mazo, no es una carta como Th.`,
    waste: (token) => `${quote(token)}, en el descarte, no es una carta como Th.`,
  },
  badRedeals: (token) => `Las vueltas extra deben ser un número o "any", no ${quote(token)}.`,
  slotCount: (found, wanted) =>
    `El tablero tiene ${wanted} casillas, y aquí hay ${found}. Escribe -- en cada casilla vacía.`,
  wasteCount: (found, wanted) =>
    wanted === 0
      ? 'Este juego no tiene descarte, así que esa parte debe quedar vacía.'
      : wanted === 1
        ? `Este juego tiene un solo descarte, y aquí hay ${found}.`
        : `Este juego tiene ${wanted} descartes, separados por comas, y aquí hay ${found}.`,
  doubledCard: (card) => `La carta ${card} está repetida: aparece más de una vez.`,
  emptiedUnder: (card) => `${card} sigue en el tablero, pero cubre una casilla vacía.`,
  tooManyRedeals: (most) => `Quedan demasiadas vueltas extra: estas reglas permiten ${most}.`,
  tooManyCards: (count) => `Hay ${count} cartas, y una baraja tiene 52.`,
  unseenCards: (count) => `El mazo tiene cartas sin ver (??): ${count} en total. Hay que conocerlas todas.`,
  unfilledSlot: 'Hay una casilla vacía, pero el mazo aún tiene cartas para rellenarla.',
  noStock: 'Este juego no tiene mazo, así que esa parte debe quedar vacía.',
  badGoal: (token) =>
    `${quote(token)} no es un objetivo. Se escribe así: score, score:400, rank:A o rank:A:3.`,
};
