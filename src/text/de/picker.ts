import type { pickerText as english } from '../en/picker';
import { number, plural } from './format';

export const pickerText: typeof english = {
  id: 'picker',
  title: 'Spiel wählen',
  game: 'Spiel',
  lines: {
    relaxed: 'Räume die Pyramide in drei Runden ab. Ideal zum Einstieg.',
    unlimited: 'Ein verdeckter Stapel und beliebig viele Runden.',
    strict: 'Wie im Patience-Buch: Alle 52 Karten müssen weg.',
    triangle: 'Die Pyramide steht kopf, anfangs ist nur eine Karte frei.',
    cheops: 'Gleiche oder benachbarte Werte, in nur einer Runde.',
    thirteens: 'Zehn offene Karten und reines Glück. Zum Entspannen.',
    giza: 'Kein Stapel, alle Karten offen. Reine Planung.',
    kingtut: 'Je drei Karten ziehen, beliebig viele Runden.',
    apophis: 'Drei Ablagen für Paare, und alle 52 Karten müssen weg.',
  },
  inProgress: 'Begonnen',
  deals: 'Neue Blätter',
  dealNotes: {
    easy: 'Lösbar, mit umsichtigem Spiel klappt es meist.',
    medium: 'Lösbar, mit etwas Sorgfalt.',
    hard: 'Lösbar, wenn du vorausplanst.',
    expert: 'Lösbar, aber selten mit den naheliegenden Zügen.',
    winnable: 'Lösbar, jede Stufe ist möglich.',
    any: 'Wie mit echten Karten: Manche Blätter sind unlösbar.',
  },
  fromNextDeal: 'Das gilt ab deinem nächsten Blatt.',
  dealNow: 'Jetzt geben',
  house: {
    title: 'Hausregeln',
    intro:
      'Spiel so, wie du es gelernt hast. Ein Spiel mit Hausregeln hat seine eigene Statistik und keine Tagesaufgabe.',
    base: 'Grundspiel',
    stock: 'Stapel',
    stocks: { open: 'Oberste Karte offen', closed: 'Verdeckt', three: 'Je drei Karten' },
    redeals: 'Ablage wenden',
    redealCount: (count) => (count === Infinity ? 'Endlos' : count === 0 ? 'Nie' : `${number(count)}-mal`),
    goal: 'Zum Sieg abräumen',
    goals: { board: 'Das Spielfeld', pack: 'Alle 52 Karten' },
    cover: 'Paar mit der Karte darunter',
    coverNote: 'Eine freie Karte darf mit einer Karte ein Paar bilden, die nur noch von ihr blockiert wird.',
    play: 'Mit diesen Regeln spielen',
  },
  changes: {
    stocks: { open: 'Stapel offen', closed: 'Stapel verdeckt', three: 'Je drei Karten' },
    redeals: (count) =>
      count === Infinity ? 'Endlos wenden' : count === 0 ? 'Ohne Wenden' : `${number(count)}-mal wenden`,
    goals: { board: 'Spielfeld abräumen', pack: 'Alle 52 abräumen' },
    cover: 'Paare mit der Karte darunter',
  },
  odds: {
    working: 'Berechne die Chancen\u00a0…',
    failed: 'Die Chancen ließen sich nicht berechnen.',
    about: (count, outOf) =>
      plural(count, {
        one: `Etwa # von ${number(outOf)} Blättern ist lösbar.`,
        other: `Etwa # von ${number(outOf)} Blättern sind lösbar.`,
      }),
    atLeast: (count, outOf) =>
      plural(count, {
        one: `Mindestens # von ${number(outOf)} Blättern ist lösbar.`,
        other: `Mindestens # von ${number(outOf)} Blättern sind lösbar.`,
      }),
    none: 'Keines der geprüften Blätter erwies sich als lösbar.',
    all: 'Jedes geprüfte Blatt ist lösbar.',
    tried: (deals) =>
      plural(deals, { one: 'Der Löser hat # Blatt geprüft.', other: 'Der Löser hat # Blätter geprüft.' }),
    rare: 'Lösbare Blätter sind hier sehr selten. Die Suche kann dauern und erfolglos bleiben.',
  },
};
