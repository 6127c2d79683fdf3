import { isCard, type Rank } from '../../engine/cards';
import type { Written } from '../../notation/deck/written';
import type { solveText as english } from '../en/solve';
import type { Spot } from '../en/solve';
import { article, cardName, ofRank, rankName, rankPlural, suitName, theCard } from './cards';
import { and, capital, movesDative, number, plural } from './format';
import { index, placeName } from './solution';

const spotName = (spot: Spot): string =>
  spot.pile === 'board' ? placeName(spot) : `${placeName(spot)}, Karte ${spot.card}`;
const name = (card: Written): string => (isCard(card) ? cardName(card) : rankName(card));
const inWaste = (waste: number | null): string => (waste ? `in Ablage ${waste}` : 'in der Ablage');
/** A rank's cards, or with no rank, points. */
const amount = (count: number, rank: Rank | null): string =>
  rank ? ofRank(count, rank) : plural(count, { one: '# Punkt', other: '# Punkte' });

export const solveText: typeof english = {
  id: 'solve',
  title: 'Eigenes Blatt lösen',
  places: {
    label: 'Die eingegebenen Karten',
    card: (spot, card) => `${spotName(spot)}: ${name(card)}`,
    blank: (spot) => `${spotName(spot)}: leer`,
    gone: (spot) => `${spotName(spot)}: weg`,
    unseen: (spot) => `${spotName(spot)}: verdeckt`,
    waste: (count) => (count > 1 ? 'Ablage, oberste zuletzt' : count === 1 ? 'Ablage' : 'Ablage: leer'),
    oneWaste: (waste) => `Ablage ${waste}`,
    stock: (count) => `Stapel: ${number(count)}, von oben`,
    moreInWaste: (waste) => `Eine Karte mehr ${inWaste(waste)}`,
    fewerInWaste: (waste) => `Eine Karte weniger ${inWaste(waste)}`,
  },
  keys: {
    label: 'Tasten',
    rank: (rank) => `${rankName(rank)} eingeben`,
    suit: (suit) => `Farbe ${suitName(suit)} wählen`,
    erase: 'Leeren',
    undo: 'Zurück',
    redo: 'Vor',
    gone: 'Weg',
    unseen: 'Verd.',
    insert: 'Einfg',
    closeUp: 'Entf',
  },
  status: {
    first: 'Gib die Werte Reihe für Reihe von oben ein. Farben sind nicht nötig.',
    next: (spot, left) => `Jetzt: ${spotName(spot)} (noch ${number(left)})`,
    change: (spot) => `${spotName(spot)} ändern.`,
    turnedUp: 'Welche Karte wurde aufgedeckt?',
    restUnseen: 'Rest verdeckt',
    restGone: 'Rest weg',
    done: 'Fertig',
    tooMany: (rank, count) =>
      `${capital(article(rank))} ${rankName(rank)} kommt ${number(count)}-mal vor, es gibt nur vier. Tippe auf die falsche Karte.`,
    twice: (card) => `${capital(theCard(card))} kommt zweimal vor. Tippe auf die falsche Karte.`,
    coversGone: 'Die markierte Karte liegt auf einer entfernten, muss also auch weg sein.',
    unpaired: (ranks) =>
      `Prüfe die Eingabe: Es sind mehr ${and(ranks.map(rankPlural))} weg als passende Partner.`,
    readDeck: (first) => `Der Stapel beginnt mit ${index(first)}.`,
    readBoard: 'Alle 52 Karten wurden gelesen.',
    readPosition: 'Die Stellung wurde gelesen.',
    reverse: 'Stapel umkehren',
  },
  paste: {
    open: 'Einfügen',
    title: 'Blatt einfügen',
    label: 'Ein Blatt, eine Stellung oder ein Link',
    note: 'Das Spielfeld Reihe für Reihe, dann der Stapel von oben. Die Werte allein genügen, in fast jeder Anordnung. Bube, Dame und König heißen J, Q und K.',
    read: 'Einlesen',
  },
  options: {
    title: 'Spiel und Ziel',
    game: 'Spiel',
    microsoft: 'Microsoft Solitaire Collection',
    microsoftNote: 'Lockere Pyramide, mit leerer Ablage begonnen.',
    goal: 'Ziel',
    goals: { win: 'Spielfeld abräumen', score: 'Punkte', rank: 'Karten eines Werts' },
    winGame: 'Partie gewinnen',
    scoreNote: 'Punkte der Herausforderung: 5 je Paar oder König und 25 bis 500 je Reihe.',
    rank: 'Wert',
    target: 'Noch nötig',
    targetNote: 'Leer lassen, um so viel wie möglich zu holen.',
    badTarget: 'Gib eine ganze Zahl ein oder nichts.',
    summary: (rank, target) =>
      target !== undefined
        ? capital(amount(target, rank))
        : rank
          ? `Max. ${rankPlural(rank)}`
          : 'Max. Punkte',
    redeals: 'Noch wenden',
    suits: 'Auch Farben eingeben',
    suitsNote: 'Sie ändern nie das Ergebnis.',
    clear: 'Alles leeren',
    done: 'Fertig',
  },
  result: {
    solving: 'Löse\u00a0…',
    proving: 'Suche Besseres\u00a0…',
    failed: 'Der Löser hat keine Antwort geliefert.',
    retry: 'Noch einmal',
    alreadyWon: 'Diese Partie ist schon gewonnen.',
    winnable: (count, shortest) =>
      `Lösbar in ${movesDative(count)}${shortest ? ', kürzer geht es nicht' : ''}.`,
    unwinnable: 'Das ist nicht lösbar.',
    unknown: 'Unklar, ob das lösbar ist.',
    leaves: (left) =>
      plural(left, {
        one: 'Der beste gefundene Weg lässt # Karte übrig.',
        other: 'Der beste gefundene Weg lässt # Karten übrig.',
      }),
    most: (value, rank) => `Das Maximum: ${amount(value, rank)}.`,
    mostFound: (value, rank) => `Bestes gefundenes Ergebnis: ${amount(value, rank)}.`,
    reached: (value, rank, count) =>
      `Das Ziel ist erreichbar: ${amount(value, rank)} in ${movesDative(count)}.`,
    outOfReach: 'Das Ziel ist mit diesem Blatt nicht erreichbar.',
    alsoClears: 'Dieser Weg räumt auch das Spielfeld ab.',
    cannotClear: 'Das Spielfeld lässt sich nicht abräumen.',
    markedStuck: (rank) =>
      `${capital(article(rank))} markierte ${rankName(rank)} erreicht nie einen Partner.`,
    markedWait:
      'Die markierten Karten warten aufeinander: Jeder Partner der einen liegt unter einer anderen.',
    show: 'Schritte zeigen',
    resume: 'Zu den Schritten',
    play: 'Spielen',
    watchedNote: 'Siehst du die Schritte, zählt kein Sieg mit diesen Karten.',
  },
  odds: {
    title: 'Eine Schätzung. Tippe auf deinen Zug.',
    method: (orders) =>
      `Wie oft die Partie nach jedem Zug noch lösbar ist, bei ${number(orders)} zufälligen Reihenfolgen der verdeckten Karten.`,
    trying: (orders) => `Prüfe Reihenfolgen der verdeckten Karten: bisher ${number(orders)}\u00a0…`,
    goalWaits: 'Das Ziel zählt, sobald alle Karten bekannt sind.',
    turn: 'Ziehen',
    redeal: 'Wenden',
    none: 'Kein Zug ist mehr möglich.',
  },
};
