/** The journey's places, the one idea of each, and where the player stands. */
import type { MessageDescriptor } from '@lingui/core';
import { msg, plural, t } from '@lingui/core/macro';
import {
  isOpen,
  placeAfter,
  STAGES,
  STAGES_PER_PLACE,
  WINS_TO_PASS,
  winsAt,
  type Place,
  type StarsOf,
} from '../challenges/journey';
import { LAST_STAGE } from '../notation/link';
import { i18n } from './language';

const PLACES: Record<Place, readonly [name: MessageDescriptor, idea: MessageDescriptor]> = {
  alexandria: [
    msg`Alexandria`,
    msg`Pair two pyramid cards when you can, before you use a card from the stock.`,
  ],
  bubastis: [
    msg`Bubastis`,
    msg`Pair the stock’s card with the top of the waste, to bring back the card beneath.`,
  ],
  sphinx: [msg`The Sphinx`, msg`A card can never pair with one that it covers. Keep another partner for it.`],
  saqqara: [msg`Saqqara`, msg`There is no redeal here. Use the waste’s card before the next one buries it.`],
  faiyum: [
    msg`Faiyum`,
    msg`Pair the stock’s card first: the next then comes up by itself, which saves a move.`,
  ],
  amarna: [msg`Amarna`, msg`Only the green cards count. Pair each so that the others can still be freed.`],
  dendera: [
    msg`Dendera`,
    msg`An emptied row is worth many pairs, so finish the lowest row before you climb.`,
  ],
  karnak: [msg`Karnak`, msg`The count carries over, so take all that a board can give before you go on.`],
  philae: [msg`Philae`, msg`Other games, the same secret: give each partner to the card that needs it most.`],
  abuSimbel: [
    msg`Abu Simbel`,
    msg`Nothing here is new. Before each pair, ask whether another card needs one of the two.`,
  ],
};

export const placeName = (place: Place): string => i18n._(PLACES[place][0]);
export const placeIdea = (place: Place): string => i18n._(PLACES[place][1]);

export function describeJourney(place: Place, stars: StarsOf): string {
  const won = STAGES.filter(stars).length;
  return t`${{ place: placeName(place) }}. ${won} of ${{ stages: STAGES.length }} stages won.`;
}

/** How far the player is from passing a place or, at the last, from the end. */
export function describeStanding(place: Place, stars: StarsOf): string {
  const won = winsAt(place, stars);
  const count = WINS_TO_PASS - won;
  if (won === STAGES_PER_PLACE) return t`All ten stages won.`;
  if (count > 0 && !isOpen(place, stars)) return t`Opens after seven wins at the place before.`;
  if (placeAfter(place))
    return count > 0
      ? plural(count, {
          one: 'One more win opens the next place.',
          other: '# more wins open the next place.',
        })
      : t`The next place is open.`;
  if (count > 0)
    return plural(count, { one: 'One more win earns its table.', other: '# more wins earn its table.' });
  return stars(LAST_STAGE)
    ? t`You have reached the journey’s end.`
    : t`Stage ${{ stage: LAST_STAGE }} ends the journey.`;
}
