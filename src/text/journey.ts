/** The journey's places, the one idea of each, and where the player stands. */
import type { MessageDescriptor } from '@lingui/core';
import { msg, plural, t } from '@lingui/core/macro';
import {
  isOpen,
  placeAfter,
  STAGES_PER_PLACE,
  WINS_TO_PASS,
  winsAt,
  type Place,
  type StarsOf,
} from '../challenges/journey';
import { i18n } from './language';

const PLACES: Record<Place, readonly [name: MessageDescriptor, idea: MessageDescriptor]> = {
  alexandria: [
    msg`Alexandria`,
    msg`Dig: pair within the pyramid first, where it frees most, and save the piles for later.`,
  ],
  bubastis: [
    msg`Bubastis`,
    msg`Pair the stock’s card with the top of the waste, to bring back the card beneath.`,
  ],
  sphinx: [
    msg`The Sphinx`,
    msg`A card cannot pair with one that lies under it, so save its last partner for it.`,
  ],
  saqqara: [
    msg`Saqqara`,
    msg`With only one pass, use the waste first: there is no other way back to its cards.`,
  ],
  faiyum: [
    msg`Faiyum`,
    msg`Turns are moves too, so take two pyramid cards at once, and the stock before the waste.`,
  ],
  amarna: [msg`Amarna`, msg`Only the marked cards count, so dig straight for them and their partners.`],
  dendera: [
    msg`Dendera`,
    msg`An emptied row is worth many pairs, so finish the lowest row before you climb.`,
  ],
  karnak: [msg`Karnak`, msg`The count carries over, so take all that a board can give before you go on.`],
  philae: [msg`Philae`, msg`Other games bend the rules, but you win them as before: dig, and keep partners.`],
  abuSimbel: [
    msg`Abu Simbel`,
    msg`Nothing here is new, and nothing is forgiven: you will need all that you have learnt.`,
  ],
};

export const placeName = (place: Place): string => i18n._(PLACES[place][0]);
export const placeIdea = (place: Place): string => i18n._(PLACES[place][1]);

/** How far the player is from passing a place. */
export function describeStanding(place: Place, stars: StarsOf): string {
  const won = winsAt(place, stars);
  const count = WINS_TO_PASS - won;
  if (won === STAGES_PER_PLACE) return t`All ten stages won.`;
  if (count <= 0)
    return placeAfter(place) ? t`The next place is open.` : t`You have reached the journey’s end.`;
  if (!isOpen(place, stars)) return t`Opens after seven wins at the place before.`;
  return placeAfter(place)
    ? plural(count, { one: 'One more win opens the next place.', other: '# more wins open the next place.' })
    : plural(count, { one: 'One more win ends the journey.', other: '# more wins end the journey.' });
}
