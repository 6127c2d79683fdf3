import type { continueText as english } from '../en/continue';
import { clock } from '../intl';
import { moves, number } from './format';

export const continueText: typeof english = {
  id: 'continue',
  title: 'Reprendre',
  none: 'Aucune partie inachevée. Celles que vous interrompez vous attendront ici.',
  atTable: 'Sur le tapis',
  moves,
  time: clock,
  more: 'Voir plus',
  limit: (most) => `Vos ${number(most)} dernières parties inachevées sont conservées.`,
};
