import type { DeckFault } from '../notation/deck/block';
import type { deckText } from './en/decks';

/** The sentence for a fault in a written deck, from one language's catalogue. */
export function describeDeckFault(fault: DeckFault, text: typeof deckText, at = text.at): string {
  switch (fault.code) {
    case 'too-large':
      return text.tooLarge;
    case 'no-cards':
      return text.noCards;
    case 'long-line':
      return text.longLine(fault.line);
    case 'stray':
      return at(
        [fault.line, fault.line],
        (/^\?+$/.test(fault.token) ? text.unseen : text.stray)(fault.token),
      );
    case 'pile-first':
      return at([fault.line, fault.line], text.pileFirst[fault.pile]);
    case 'several-decks':
      return text.severalDecks(fault.count);
    case 'ambiguous':
      return at(fault.lines, text.ambiguous(fault.place, fault.either));
    case 'miscount':
      return at(fault.lines, text.miscount(fault.count, fault.extra, fault.missing, fault.suited));
  }
}
