/** Why a link could not be opened. */
import { LEVELS } from '../../coach/levels';
import { quote } from '../../engine/result';
import { MAX_DEAL } from '../../engine/shuffle';
import { date, or } from './format';

export const linkText = {
  id: 'links',
  /** `cause` is a whole sentence. */
  refused: (cause: string): string => `That link could not be opened. ${cause}`,
  badDeck: (cause: string): string => `Its deck is faulty. ${cause}`,
  longDeck: 'It is far too long.',
  badDeal: (token: string): string => `${quote(token)} is not a deal number. They run from 0 to ${MAX_DEAL}.`,
  badDate: (token: string): string =>
    `${quote(token)} is not a date. A daily link needs one such as 2026-12-25.`,
  badLevel: (token: string): string => `${quote(token)} is not a level. A link can ask for ${or(LEVELS)}.`,
  twoDeals: (first: string, second: string): string =>
    `It gives both "${first}" and "${second}", and can have only one.`,
  notBegun: (day: string): string => `The daily challenge of ${date(day)} has not begun yet.`,
  houseDaily: 'A game under house rules has no daily challenge.',
  noLevels: 'This game is pure luck, so it has no levels.',
};
