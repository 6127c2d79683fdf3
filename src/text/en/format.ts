import { formatsFor } from '../intl';

export const { number, percent, plural, and, or, date } = formatsFor('en-GB');

/** For a figure or a date that stands alone, in no sentence. */
export const formatText = { id: 'format', number, percent, date };
