import type { dailyText as english } from '../en/daily';
import { date, plural } from './format';

export const dailyText: typeof english = {
  id: 'daily',
  title: 'Reto diario',
  play: 'Jugar el reto de hoy',
  resume: 'Continuar el reto de hoy',
  again: 'Repetir el reto de hoy',
  playAgain: 'Repetir',
  puzzle: 'Acertijo del día',
  streak: 'Racha diaria',
  wonThisMonth: 'Ganados este mes',
  starsThisMonth: 'Estrellas este mes',
  previousMonth: 'Mes anterior',
  nextMonth: 'Mes siguiente',
  wholeMonth: 'Mes completo',
  day(day, stars, unfinished) {
    if (stars > 0)
      return `${date(day)}, ganado, ${plural(stars, { one: '# estrella', other: '# estrellas' })}`;
    return unfinished ? `${date(day)}, sin terminar` : date(day);
  },
  note: 'Cada día, todo el mundo recibe el mismo reparto, y siempre se puede ganar. Tu otra partida te espera. Los días con borde discontinuo están sin terminar.',
};
