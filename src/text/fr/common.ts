import type { commonText as english } from '../en/common';
import { plural } from './format';

export const commonText: typeof english = {
  id: 'common',
  close: 'Fermer',
  stars: (count) => plural(count, { one: '# étoile sur 3', other: '# étoiles sur 3' }),
};
