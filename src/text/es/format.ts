import type { formatText as english } from '../en/format';
import { formatsFor } from '../intl';

export const { number, percent, plural, and, or, date } = formatsFor('es');

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const formatText: typeof english = {
  id: 'format',
  number,
  percent,
  date,
};
