import type { settingsText as english } from '../en/settings';

export const settingsText: typeof english = {
  id: 'settings',
  title: 'Einstellungen',
  language: { label: 'Sprache', auto: 'Wie im Browser' },
  sections: { play: 'Spiel', look: 'Aussehen', controls: 'Ton und Steuerung' },
  switches: {
    autoKings: {
      label: 'Freie Könige automatisch entfernen',
      note: 'Sie gehen nach jedem deiner Züge und kommen wieder, wenn du ihn zurücknimmst. Ein König bleibt auf der Ablage, wenn sich ohne ihn die nächste Runde ändert.',
    },
    lightPartners: { label: 'Partner hervorheben', note: 'Zeigt, welche Karten zur gewählten passen.' },
    courtValues: {
      label: 'Bildkartenwerte immer zeigen',
      note: 'Auf dem Buben steht 11, auf der Dame 12, auf dem König 13.',
    },
    indicator: { label: 'Noch lösbar?', note: 'Zeigt, ob die Partie von hier aus lösbar ist.' },
    cardsLeft: { label: 'Restkarten', note: 'Zeigt, wie viele Karten jedes Werts übrig sind.' },
    calm: { label: 'Ruhemodus', note: 'Blendet Uhr und Punkte aus.' },
    fourColour: { label: 'Vierfarbige Karten', note: 'Kreuz ist grün, Karo blau.' },
    leftHanded: { label: 'Linkshändermodus', note: 'Legt den Stapel auf die andere Seite.' },
    sound: { label: 'Ton', note: 'Kurze, leise Klänge beim Spielen.' },
    vibration: { label: 'Vibration', note: 'Ein leichter Impuls, wenn das Gerät es kann.' },
    letterKeys: { label: 'Buchstabentasten', note: 'U, R, H, N, M und das Fragezeichen.' },
  },
  pack: { label: 'Karten', options: { egyptian: 'Ägyptisch', plain: 'Schlicht, große Werte' } },
  theme: { label: 'Design', options: { system: 'System', light: 'Hell', dark: 'Dunkel' } },
  table: { label: 'Tisch', options: { nile: 'Nil', lapis: 'Lapis', dune: 'Düne' } },
  back: { label: 'Rückseite', options: { lapis: 'Lapis', carnelian: 'Karneol', onyx: 'Onyx' } },
  speed: {
    label: 'Animationstempo',
    options: { slow: 'Langsam', normal: 'Normal', fast: 'Schnell', off: 'Aus' },
  },
};
