import { valueOf } from '../../engine/cards';
import type { lessonText as english } from '../en/lessons';

export const lessonText: typeof english = {
  id: 'lessons',
  skip: 'Überspringen',
  rules: {
    cover: 'Eine freie Karte passt auch zur Karte darunter, wenn sonst nichts auf dieser liegt.',
    neighbours: 'Nimm gleiche oder benachbarte Werte, etwa 7 und 8. Auch Könige brauchen Partner.',
    columns: 'Kein Stapel: Räume Pyramide und Spalten mit Paaren ab, die 13 ergeben.',
    refill: 'Bilde Paare, die 13 ergeben. Der Stapel füllt jede Lücke von selbst.',
    three: 'Du ziehst je drei Karten, nur die oberste ist frei. Paare ergeben 13.',
    threeWastes: 'Du ziehst auf drei Ablagen, alle obersten Karten sind frei. Paare ergeben 13.',
    inverted: 'Beginne unten an der Spitze und arbeite dich hoch. Paare ergeben 13.',
    pack: 'Alle 52 Karten müssen weg, auch Stapel und Ablage. Paare ergeben 13.',
    endless: 'Räume die Pyramide mit Paaren ab, die 13 ergeben. Du darfst endlos wenden.',
    board: 'Räume die Pyramide ab: Wähle zwei freie Karten, die 13 ergeben.',
  },
  pair: (a, b) => `${valueOf(a)} + ${valueOf(b)} ergibt 13. Wähle erst die eine Karte, dann die andere.`,
  glowingPair: 'Räume die Pyramide ab: je zwei freie Karten, die 13 ergeben, wie die leuchtenden.',
  king: 'Ein König zählt allein 13. Wähle ihn, und er ist weg.',
  turn: 'Kein Paar in Sicht? Zieh eine Karte vom Stapel.',
  stockPair: 'Auch die offenen Karten von Stapel und Ablage bilden ein Paar.',
};
