import { quote } from '../../engine/result';
import type { formatText as english } from '../en/format';
import { formatsFor } from '../intl';

const formats = formatsFor('fr');
export const { number, percent, plural, and, or } = formats;

/** Intl writes `1 mai` where French wants `1er mai`. */
export const date: typeof formats.date = (day, options) =>
  formats.date(day, options).replace(/\b1(?=\s\p{L})/u, '$&er');

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
/** Outside text, in French quotation marks. */
export const quoted = (text: string): string => `«\u00a0${quote(text).slice(1, -1)}\u00a0»`;
export const moves = (count: number): string => plural(count, { one: '# coup', other: '# coups' });

export const formatText: typeof english = {
  id: 'format',
  number,
  percent,
  date,
};
