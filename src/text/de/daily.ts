import type { dailyText as english } from '../en/daily';
import { date, plural } from './format';

export const dailyText: typeof english = {
  id: 'daily',
  title: 'Tagesaufgabe',
  play: 'Heutige Aufgabe spielen',
  resume: 'Heutige Aufgabe fortsetzen',
  again: 'Heutige Aufgabe erneut spielen',
  playAgain: 'Erneut spielen',
  puzzle: 'Rätsel des Tages',
  streak: 'Tagesserie',
  wonThisMonth: 'Siege im Monat',
  starsThisMonth: 'Sterne im Monat',
  previousMonth: 'Voriger Monat',
  nextMonth: 'Nächster Monat',
  wholeMonth: 'Jeden Tag gewonnen',
  day(day, stars, unfinished) {
    if (stars > 0) return `${date(day)}, gewonnen, ${plural(stars, { one: '# Stern', other: '# Sterne' })}`;
    return unfinished ? `${date(day)}, offen` : date(day);
  },
  note: 'Am selben Datum bekommen alle dasselbe Blatt, und es ist immer lösbar. Deine andere Partie wartet auf dich. Gestrichelte Tage sind noch offen.',
};
