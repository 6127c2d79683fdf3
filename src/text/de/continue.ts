import type { continueText as english } from '../en/continue';
import { clock } from '../intl';
import { moves, number } from './format';

export const continueText: typeof english = {
  id: 'continue',
  title: 'Fortsetzen',
  none: 'Keine Partie ist offen. Wenn du eine unterbrichst, wartet sie hier auf dich.',
  atTable: 'Auf dem Tisch',
  moves,
  time: clock,
  more: 'Mehr anzeigen',
  limit: (most) => `Deine ${number(most)} zuletzt gespielten offenen Partien bleiben erhalten.`,
};
