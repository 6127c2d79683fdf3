/** A line of moves, written to be copied by hand. */
import type { Place } from '../../coach/instructions';
import type { Written } from '../../notation/deck/written';
import { printedRank, printedSuit } from '../printed';
import { number, plural } from './format';

/** As printed on the card: `10♥`, or `10` where no suit was given. */
export const index = (card: Written): string => printedRank(card) + printedSuit(card);

export const placeName = (place: Place): string =>
  place.pile === 'board'
    ? `row ${place.row}, card ${place.card}`
    : place.pile === 'waste' && place.waste
      ? `waste ${place.waste}`
      : place.pile;

const capital = (text: string): string => text[0]!.toUpperCase() + text.slice(1);

export const solutionText = {
  id: 'solution',
  title: 'Solution',
  /** `turns` are runs of turns with a redeal between each two; `cards` are a pair or a king. */
  step(turns: readonly number[], cards: readonly Written[]): string {
    const lead = turns.flatMap((times, run) => [
      ...(run > 0 ? ['redeal'] : []),
      ...(times > 0 ? [plural(times, { one: 'turn once', other: 'turn # times' })] : []),
    ]);
    const removal = cards.length > 1 ? cards.map(index).join(' with ') : `take ${cards.map(index).join()}`;
    return capital([...lead, lead.length > 0 ? `then ${removal}` : removal].join(', '));
  },
  /** Where the cards of a step lie, in the same order. */
  places: (places: readonly Place[]): string => capital(places.map(placeName).join(' + ')),
  /** One line of the text that is copied. */
  copiedStep: (step: number, sentence: string, places: string): string =>
    `${step}. ${sentence} (${places.toLowerCase()})`,
  /** The top card of each waste that holds one, and the stock's first card. */
  start(tops: readonly Written[], first: Written | undefined): string {
    const waste = tops.length === 0 ? 'the waste empty' : `${tops.map(index).join(', ')} on the waste`;
    return `Start with ${waste}${first ? ` and ${index(first)} first in the stock` : ''}.`;
  },
  spokenStep: (step: number, steps: number, sentence: string, places: string): string =>
    `Step ${number(step)} of ${number(steps)}. ${sentence}. ${places}.`,
  steps: 'Steps',
  won: 'That wins the game.',
  ended: 'The line ends here.',
  previous: 'Previous',
  next: 'Next',
  play: 'Play by itself',
  pause: 'Pause',
  copyText: 'Copy as text',
  copyLink: 'Copy the link',
  textCopied: 'Text copied.',
  linkCopied: 'Link copied.',
  notCopied: 'The browser did not allow copying.',
  betterLine: 'A better line has been found.',
  useBetter: 'Start it',

  // The solution of the game at the table.
  warnTitle: 'Watch the solution?',
  warning:
    'Once you watch, a game on these cards earns no win and no best. Your game waits; giving it up still ends your streak.',
  warningAfterWin:
    'Your win stands. Once you have watched it, a later game on these cards earns no win and no best.',
  watch: 'Watch it',
  notNow: 'Not now',
  searching: 'Looking for a solution…',
  fromHere: 'A winning line from where you stand.',
  fromDeal: 'A winning line from the deal.',
  neverWinnable: 'This deal cannot be won, so there is no solution to watch.',
  unsure: 'Not sure that this deal can be won: no solution was found.',
};
