import type { continueText as english } from '../en/continue';
import { clock } from '../intl';
import { number, plural } from './format';

export const continueText: typeof english = {
  id: 'continue',
  title: 'Continuar',
  none: 'No hay partidas sin terminar. Las que dejes a medias te esperarán aquí.',
  atTable: 'En la mesa',
  moves: (moves) => plural(moves, { one: '# jugada', other: '# jugadas' }),
  time: clock,
  more: 'Ver más',
  limit: (most) => `Se guardan tus últimas ${number(most)} partidas sin terminar.`,
};
