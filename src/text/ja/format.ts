import type { formatText as english } from '../en/format';
import { formatsFor } from '../intl';

export const { number, percent, or, date } = formatsFor('ja');

/** Intl joins a Japanese list with commas alone, which does not read as a pair. */
export const and = (items: readonly string[]): string => items.join(items.length === 2 ? 'と' : '、');

export const formatText: typeof english = { id: 'format', number, percent, date };
