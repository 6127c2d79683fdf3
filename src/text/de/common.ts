import type { commonText as english } from '../en/common';
import { plural } from './format';

export const commonText: typeof english = {
  id: 'common',
  close: 'Schließen',
  stars: (count) => plural(count, { one: '# Stern von 3', other: '# Sterne von 3' }),
};
