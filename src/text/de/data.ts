import type { Summary } from '../../progress/backup';
import type { dataText as english } from '../en/data';
import { and, number, plural, quoted } from './format';

const contents = ({ played, wins, unfinished }: Summary): string =>
  and([
    plural(played, { one: '# gespielte Partie', other: '# gespielte Partien' }),
    plural(wins, { one: '# Sieg', other: '# Siege' }),
    plural(unfinished, { one: '# offene Partie', other: '# offene Partien' }),
  ]);

export const dataText: typeof english = {
  id: 'data',
  title: 'Deine Daten',
  intro:
    'Sie liegen nur in diesem Browser. Exportiere sie, um sie zu sichern oder auf ein anderes Gerät mitzunehmen.',
  unsaved:
    'Ein Teil des Fortschritts ist nicht gespeichert, weil der Browserspeicher voll oder gesperrt ist. Ein Export enthält alles.',
  export: 'Fortschritt exportieren',
  import: 'Fortschritt importieren',
  reset: 'Fortschritt zurücksetzen',
  cancel: 'Abbrechen',
  unchanged: 'Es wurde nichts geändert.',
  noRoom: 'Der Browserspeicher ist voll oder gesperrt. Es wurde nichts geändert.',
  askReset:
    'Das löscht Statistiken, Kalender und offene Partien aller Spiele. Deine Einstellungen bleiben, und du kannst es rückgängig machen.',
  confirmReset: 'Ja, zurücksetzen',
  askImport: (file, here) =>
    `Die Datei enthält ${contents(file)}. Auf diesem Gerät gibt es ${contents(here)}.`,
  importNote:
    'Beim Zusammenführen bleibt beides erhalten, und keine Partie zählt doppelt. Beim Ersetzen bleibt nur die Datei, samt ihren Einstellungen. Beides lässt sich rückgängig machen.',
  merge: 'Fortschritt zusammenführen',
  replace: 'Meinen Fortschritt ersetzen',
  done: { import: 'Der Fortschritt wurde importiert.', reset: 'Der Fortschritt wurde zurückgesetzt.' },
  undo: { import: 'Import rückgängig machen', reset: 'Zurücksetzen aufheben' },
  undoNote: (steps) =>
    `Dein früherer Stand ist noch da. Du kannst ihn zurückholen, samt den Partien, die du seitdem gespielt hast. Bis zu ${steps} Schritte sind möglich.`,
  outOfSteps: 'Mehr alte Stände passen nicht. Lösche zuerst den alten Fortschritt.',
  forget: 'Alten Fortschritt löschen',
  askForget: 'Das löscht deinen früheren Stand endgültig. Dein jetziger Fortschritt bleibt.',
  confirmForget: 'Ja, löschen',
  forgotten: 'Der alte Fortschritt wurde gelöscht.',
  undone: 'Dein früherer Fortschritt ist wieder da.',
  damaged: 'Beschädigte Einträge herunterladen',
  refused: (cause) => `${cause} Es wurde nichts geändert.`,
  faults: {
    unreadable: 'Die Datei konnte nicht gelesen werden.',
    empty: 'Die Datei ist leer.',
    foreign: 'Das ist keine Fortschrittsdatei von Pyramiden-Solitär.',
    'cut-short': 'Die Datei ist abgeschnitten oder beschädigt: Sie ist kein vollständiges JSON.',
    newer: 'Die Datei stammt aus einer neueren Version. Aktualisiere das Spiel und importiere sie dann.',
    'no-records': 'Die Datei ist beschädigt: Sie enthält keine Einträge.',
  },
  tooLarge: (megabytes) => `Die Datei ist größer als die erlaubten ${number(megabytes)} MB.`,
  tooManyMoves: (inGame, inFile) =>
    `Die Datei enthält zu viele Züge. Erlaubt sind ${number(inGame)} pro Partie und ${number(inFile)} insgesamt.`,
  damagedRecord: (record) => `Die Datei ist beschädigt: Der Eintrag ${quoted(record)} ist nicht lesbar.`,
};
