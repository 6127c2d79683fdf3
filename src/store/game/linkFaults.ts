/** What only a faulty or hand-written link needs, and so loads late. */
import type { Deck } from '../../engine/cards';
import type { Game } from '../../engine/games';
import { fail, ok, type Result } from '../../engine/result';
import { boardOf } from '../../engine/rules';
import type { DeckFault } from '../../notation/deck/block';
import { readDeck } from '../../notation/deck/read';
import type { LinkFault } from '../../notation/link';
import type { PositionFault } from '../../notation/position';
import { describeDeckFault } from '../../text/describeDeckFault';
import { describeFault } from '../../text/describeFault';
import { deckText } from '../../text/en/decks';
import { faults } from '../../text/en/faults';
import { linkText } from '../../text/en/links';
import { textOf } from '../../text/language';

export type OpenFault =
  | LinkFault
  | PositionFault
  | { readonly code: 'not-begun'; readonly date: string }
  | { readonly code: 'bad-level'; readonly token: string }
  | { readonly code: 'bad-deck'; readonly cause: string }
  | { readonly code: 'no-levels' };

/** A link has no lines to name. */
const describeLinkedDeck = (fault: DeckFault): string =>
  fault.code === 'long-line'
    ? textOf(linkText).longDeck
    : describeDeckFault(fault, textOf(deckText), (_, cause) => cause[0]!.toUpperCase() + cause.slice(1));

export function readLinkedDeck(text: string, game: Game): Result<Deck, OpenFault> {
  const read = readDeck(text, boardOf(game.rules));
  return read.ok ? ok(read.value.deck) : fail({ code: 'bad-deck', cause: describeLinkedDeck(read.error) });
}

export function describeCause(fault: OpenFault): string {
  const text = textOf(linkText);
  if (fault.code === 'bad-deal') return text.badDeal(fault.token);
  if (fault.code === 'bad-date') return text.badDate(fault.token);
  if (fault.code === 'bad-level') return text.badLevel(fault.token);
  if (fault.code === 'bad-deck') return text.badDeck(fault.cause);
  if (fault.code === 'two-deals') return text.twoDeals(...fault.names);
  if (fault.code === 'not-begun') return text.notBegun(fault.date);
  if (fault.code === 'house-daily') return text.houseDaily;
  if (fault.code === 'no-levels') return text.noLevels;
  return describeFault(fault, textOf(faults));
}

export const describeLinkFault = (fault: OpenFault): string => textOf(linkText).refused(describeCause(fault));
