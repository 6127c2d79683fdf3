import type { dailyText as english } from '../en/daily';
import { date, plural } from './format';

export const dailyText: typeof english = {
  id: 'daily',
  title: 'Défi du jour',
  play: 'Jouer le défi du jour',
  resume: 'Reprendre le défi du jour',
  again: 'Rejouer le défi du jour',
  playAgain: 'Rejouer',
  puzzle: 'Énigme du jour',
  streak: 'Série de défis',
  wonThisMonth: 'Victoires du mois',
  starsThisMonth: 'Étoiles du mois',
  previousMonth: 'Mois précédent',
  nextMonth: 'Mois suivant',
  wholeMonth: 'Mois sans faute',
  day(day, stars, unfinished) {
    if (stars > 0) return `${date(day)}, gagné, ${plural(stars, { one: '# étoile', other: '# étoiles' })}`;
    return unfinished ? `${date(day)}, inachevé` : date(day);
  },
  note: 'À une même date, tout le monde reçoit la même donne, toujours gagnable. Votre autre partie vous attend. Un jour en pointillé est inachevé.',
};
