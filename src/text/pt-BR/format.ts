import type { formatText as english } from '../en/format';
import { formatsFor, type Formats } from '../intl';

const formats = formatsFor('pt-BR');

export const { number, percent, and, or, date } = formats;

/** Intl counts 0 as singular, but players expect `0 jogadas`. */
export const plural: Formats['plural'] = (count, forms) =>
  formats.plural(count, count === 0 ? { other: forms.other } : forms);

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const formatText: typeof english = {
  id: 'format',
  number,
  percent,
  date,
};
