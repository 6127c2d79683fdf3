import { valueOf } from '../../engine/cards';
import type { messageText as english } from '../en/messages';
import { theRank } from './cards';
import { capital, plural } from './format';

export const messageText: typeof english = {
  id: 'messages',
  dismiss: 'Ausblenden',
  wrongSum: (a, b) =>
    `${valueOf(a)} + ${valueOf(b)} ist ${valueOf(a) + valueOf(b)}. Ein Paar muss 13 ergeben.`,
  notNeighbours: (a, b) =>
    `${capital(theRank(a))} und ${theRank(b)} sind kein Paar: Die Werte müssen gleich oder benachbart sein.`,
  noTurn: 'Der Stapel ist aufgebraucht.',
  deadEnd: 'Keine Runde bringt noch eine Karte weg.',
  goBack: 'Zurückgehen',
  goBackInFull: 'Zurückgehen zur letzten lösbaren Stellung',
  review: 'Analyse',
  nextDeal: 'Neues Blatt',
  wentBack: (moves) =>
    plural(moves, {
      one: '# Zug zurück. „Vor“ spielt ihn erneut.',
      other: '# Züge zurück. „Vor“ spielt sie erneut.',
    }),
  undone: 'Zug zurückgenommen.',
  restarted: 'Wieder am Anfang. „Zurück“ holt die Partie wieder.',
  leftUnfinished: 'Eine Partie ist noch offen.',
  endedStreak: (streak) => `Damit endet deine Serie von ${streak}.`,
  redo: 'Vor',
  bringBack: 'Zurückholen',
  finding: 'Suche ein lösbares Blatt\u00a0…',
  goingBack: 'Suche die letzte lösbare Stellung\u00a0…',
  thinking: 'Denke nach\u00a0…',
};
