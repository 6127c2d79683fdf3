import type { moveText as english } from '../en/move';

export const moveText: typeof english = {
  id: 'move',
  atRisk: 'Nach 7 Tagen Pause kann Safari deine Daten löschen.',
  playedBefore: 'In Safari gespielt? Hol deinen Fortschritt her.',
  how: 'Was tun?',
  title: 'Zum Home-Bildschirm umziehen',
  browser: {
    why: 'Safari kann die Daten einer Website nach sieben Tagen ohne Besuch löschen. Ein Spiel auf dem Home-Bildschirm bleibt verschont, beginnt aber leer. Nimm deinen Fortschritt also mit:',
    steps: [
      'Kopiere deinen Fortschritt mit der Schaltfläche unten.',
      'Wähle im Menü „Teilen“ des Browsers „Zum Home-Bildschirm“.',
      'Öffne das Spiel über das neue Symbol und setze deinen Fortschritt ein, wenn es danach fragt.',
    ],
    button: 'Fortschritt kopieren',
    done: 'Kopiert. Füge das Spiel jetzt zum Home-Bildschirm hinzu.',
  },
  installed: {
    why: 'Das Spiel auf dem Home-Bildschirm sieht nicht, was du in Safari gespielt hast. Hol es her, dann kommt es zu deinem Stand hinzu:',
    steps: [
      'Öffne das Spiel in Safari und suche unter „Statistik“ den Punkt „Zum Home-Bildschirm umziehen“.',
      'Kopiere dort deinen Fortschritt.',
      'Komm zurück und setze ihn mit der Schaltfläche unten ein.',
    ],
    button: 'Fortschritt einsetzen',
    done: 'Dein Fortschritt ist da. Starte das Spiel ab jetzt über dieses Symbol.',
  },
  notProgress: 'Das war kein vollständiger Fortschritt aus diesem Spiel. Kopiere ihn in Safari noch einmal.',
  noClipboard:
    'Die Zwischenablage war nicht verfügbar. Versuche es erneut, oder exportiere und importiere unter „Statistik“ eine Datei.',
};
