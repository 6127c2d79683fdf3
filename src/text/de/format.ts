import { quote } from '../../engine/result';
import type { formatText as english } from '../en/format';
import { formatsFor } from '../intl';

export const { number, percent, plural, and, or, date } = formatsFor('de');

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
/** Outside text, in German quotation marks. */
export const quoted = (text: string): string => `„${quote(text).slice(1, -1)}“`;
export const moves = (count: number): string => plural(count, { one: '# Zug', other: '# Züge' });
/** In the dative, as after `in` and `nach`. */
export const movesDative = (count: number): string => plural(count, { one: '# Zug', other: '# Zügen' });

export const formatText: typeof english = {
  id: 'format',
  number,
  percent,
  date,
};
