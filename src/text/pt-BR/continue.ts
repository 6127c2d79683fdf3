import type { continueText as english } from '../en/continue';
import { clock } from '../intl';
import { number, plural } from './format';

export const continueText: typeof english = {
  id: 'continue',
  title: 'Continuar',
  none: 'Nenhuma partida inacabada. As que você deixar pela metade ficam esperando aqui.',
  atTable: 'Na mesa',
  moves: (moves) => plural(moves, { one: '# jogada', other: '# jogadas' }),
  time: clock,
  more: 'Ver mais',
  limit: (most) => `Suas últimas ${number(most)} partidas inacabadas ficam salvas.`,
};
