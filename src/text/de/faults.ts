import { GAME_IDS, HOUSE_RULE_NAMES, takesHouseRules } from '../../engine/games';
import type { faults as english } from '../en/faults';
import { quoted } from './format';

export const faults: typeof english = {
  id: 'faults',
  unknownGame: (token) => `Ein Spiel ${quoted(token)} gibt es nicht.`,
  unknownRule: (token) =>
    `Eine Hausregel ${quoted(token)} gibt es nicht. Die Regeln heißen ${HOUSE_RULE_NAMES.join(', ')}, geschrieben wie in redeals:0,cover:yes.`,
  badValue: (rule, token, values) =>
    `Die Regel ${rule} kann nicht ${quoted(token)} sein. Möglich sind ${values.join(', ')}.`,
  ruleTwice: (rule) => `Die Regel ${rule} ist zweimal angegeben, mit verschiedenen Werten.`,
  noHouseRules: (game) =>
    `Das Spiel ${game} kennt keine Hausregeln. Es gibt sie für ${GAME_IDS.filter(takesHouseRules).join(', ')}.`,
  badField: (rule) => `Die Regel ${rule} hat einen Wert, der nicht spielbar ist.`,
  unplayable: {
    'stock-does-not-fit':
      'Ein Spiel hat genau dann einen Stapel, wenn sein Spielfeld weniger als 52 Karten fasst.',
    'refill-under-cards': 'Ein Stapel kann kein Spielfeld auffüllen, dessen Karten aufeinanderliegen.',
    'redeal-without-waste': 'In einem Spiel ohne Ablage kann nicht gewendet werden.',
    'endless-wastes': 'In einem Spiel mit drei Ablagen muss das Wenden begrenzt sein.',
  },
  positionParts: (found) =>
    `Eine Stellung hat vier Teile, SPIELFELD/STAPEL/ABLAGE/WENDEN, und diese hat ${found}.`,
  notACard: {
    board: (token) =>
      `${quoted(token)} auf dem Spielfeld ist weder eine Karte wie Th noch -- für einen leeren Platz.`,
    stock: (token) => `${quoted(token)} im Stapel ist keine Karte wie Th.`,
    waste: (token) => `${quoted(token)} in der Ablage ist keine Karte wie Th.`,
  },
  badRedeals: (token) =>
    `Wie oft noch gewendet werden darf, muss eine Zahl oder „any“ sein, nicht ${quoted(token)}.`,
  slotCount: (found, wanted) =>
    `Das Spielfeld hat ${wanted} Plätze, die Eingabe nennt ${found}. Schreibe -- für jeden leeren Platz.`,
  wasteCount: (found, wanted) =>
    wanted === 0
      ? 'Dieses Spiel hat keine Ablage, daher muss dieser Teil leer sein.'
      : `Dieses Spiel hat ${wanted === 1 ? 'eine Ablage' : `${wanted} Ablagen, durch Kommas getrennt`}, die Eingabe nennt ${found}.`,
  doubledCard: (card) => `${card} ist doppelt: Die Karte kommt mehr als einmal vor.`,
  emptiedUnder: (card) => `${card} liegt noch auf dem Spielfeld, aber ein Platz darunter ist leer.`,
  tooManyRedeals: (most) => `So oft darf nicht gewendet werden: Diese Regeln erlauben es ${most}-mal.`,
  tooManyCards: (count) => `Das sind ${count} Karten, ein Kartensatz hat aber 52.`,
  unseenCards: (count) =>
    `Der Stapel enthält noch unbekannte Karten (??), insgesamt ${count}. Jede Karte muss bekannt sein.`,
  unfilledSlot: 'Ein Platz ist leer, obwohl der Stapel noch Karten zum Auffüllen hat.',
  noStock: 'Dieses Spiel hat keinen Stapel, daher muss dieser Teil leer sein.',
  badGoal: (token) =>
    `${quoted(token)} ist kein Ziel. Ein Ziel schreibt man als score, score:400, rank:A oder rank:A:3.`,
};
