import type { noticeText as english } from '../en/notices';
import { number, plural } from './format';
import { gameText } from './games';

export const noticeText: typeof english = {
  id: 'notices',
  notSaving: 'Fortschritt nicht gespeichert: Der Browserspeicher ist voll oder gesperrt.',
  damaged: (records) =>
    plural(records, {
      one: 'Ein Eintrag war beschädigt. Alles Lesbare bleibt erhalten.',
      other: '# Einträge waren beschädigt. Alles Lesbare bleibt erhalten.',
    }),
  watched: 'Du hast die Lösung dieser Karten gesehen, ein Sieg zählt daher nicht.',
  download: 'Sichern',
  tooManyMoves: (most) =>
    `Eine Partie fasst höchstens ${number(most)} Züge. Weiter geht es mit „Zurück“ oder „Neustart“.`,
  noWinnableDeal:
    'Kein solches Blatt für diese Regeln gefunden. Dieses ist zufällig und vielleicht unlösbar.',
  rareLevel: (wanted, found) =>
    `Die Stufe ${gameText.levels[wanted]} ist bei diesen Regeln sehr selten. Dieses Blatt hat die Stufe ${gameText.levels[found]}.`,
  newDay: 'Neuer Tag, neue Tagesaufgabe.',
  playIt: 'Spielen',
  newRelease: 'Neue Version bereit. Deine Partie bleibt erhalten.',
  update: 'Update',
};
