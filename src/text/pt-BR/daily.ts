import type { dailyText as english } from '../en/daily';
import { date, plural } from './format';

export const dailyText: typeof english = {
  id: 'daily',
  title: 'Desafio diário',
  play: 'Jogar o desafio de hoje',
  resume: 'Continuar o desafio de hoje',
  again: 'Repetir o desafio de hoje',
  playAgain: 'Jogar de novo',
  puzzle: 'Enigma do dia',
  streak: 'Sequência diária',
  wonThisMonth: 'Vitórias no mês',
  starsThisMonth: 'Estrelas no mês',
  previousMonth: 'Mês anterior',
  nextMonth: 'Próximo mês',
  wholeMonth: 'Mês completo',
  day(day, stars, unfinished) {
    if (stars > 0)
      return `${date(day)}, vitória, ${plural(stars, { one: '# estrela', other: '# estrelas' })}`;
    return unfinished ? `${date(day)}, inacabado` : date(day);
  },
  note: 'Todo mundo recebe a mesma mão no mesmo dia, e sempre dá para vencer. Sua outra partida fica esperando. Os dias tracejados estão inacabados.',
};
