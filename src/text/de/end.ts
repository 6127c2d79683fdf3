import type { endText as english } from '../en/end';
import { plural } from './format';
import { gameText } from './games';

export const endText: typeof english = {
  id: 'end',
  result: 'Ergebnis',
  won: 'Gewonnen!',
  stuck: 'Keine Züge mehr',
  watched: 'Lösung gesehen: Die Partie zählt als gespielt, nicht als Sieg.',
  streak: (wins) => `Das macht ${wins} in Folge.`,
  dailyStreak: (days) => `Tagesserie: ${plural(days, { one: '# Tag', other: '# Tage' })}.`,
  points: 'Punkte',
  moves: 'Züge',
  time: 'Zeit',
  par: 'Par',
  bestKnown: 'Bestmarke',
  newBest: 'Neuer Rekord',
  cardsShort: (cards) =>
    plural(cards, { one: '# Karte fehlte zum Sieg.', other: '# Karten fehlten zum Sieg.' }),
  noChoice: 'Daran hättest du nichts ändern können.',
  neverWinnable: 'Dieses Blatt war nie lösbar.',
  goBack: 'Zur letzten lösbaren Stellung',
  nextDeal: 'Nächstes Blatt',
  resume: 'Zurück zu deiner Partie',
  review: 'Analyse',
  tryLevel: (level) => `„${gameText.levels[level]}“ probieren`,
};
