import type { formatText as english } from '../en/format';
import { formatsFor } from '../intl';

export const { number, percent, and, or, date } = formatsFor('zh-Hans');

export const formatText: typeof english = { id: 'format', number, percent, date };
