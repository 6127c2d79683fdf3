import type { keysText as english } from '../en/keys';

export const keysText: typeof english = {
  id: 'keys',
  title: 'Tasten',
  list: [
    { key: 'Leertaste', action: 'Ziehen oder wenden' },
    { key: '← →', action: 'Durch freie Karten und Stapel wechseln' },
    { key: '↑ ↓', action: 'Zur nächsten Karte darüber oder darunter' },
    { key: 'Enter', action: 'Karte wählen oder Schaltfläche drücken' },
    { key: 'Esc', action: 'Auswahl aufheben' },
    { key: 'U', action: 'Zug zurück' },
    { key: 'R', action: 'Zug vor' },
    { key: 'H', action: 'Tipp' },
    { key: 'N', action: 'Neues Blatt' },
    { key: 'M', action: 'Ton an oder aus' },
    { key: '?', action: 'Diese Liste' },
  ],
  note: 'In der Analyse blättern ← und →, die Leertaste startet oder pausiert, und Esc schließt. Die Buchstabentasten lassen sich in den Einstellungen abschalten.',
};
