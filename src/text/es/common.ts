import type { commonText as english } from '../en/common';
import { plural } from './format';

export const commonText: typeof english = {
  id: 'common',
  close: 'Cerrar',
  stars: (count) => plural(count, { one: '# estrella de 3', other: '# estrellas de 3' }),
};
