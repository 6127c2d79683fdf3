import type { commonText as english } from '../en/common';
import { plural } from './format';

export const commonText: typeof english = {
  id: 'common',
  close: 'Fechar',
  stars: (count) => plural(count, { one: '# estrela de 3', other: '# estrelas de 3' }),
};
