import type { DeckFault } from '../notation/deck/block';
import type { deckText } from './en/decks';

/** The sentence for a fault in a written deck, from one language's catalogue. */
export function describeDeckFault(fault: DeckFault, text: typeof deckText): string {
  switch (fault.code) {
    case 'too-large':
      return text.tooLarge;
    case 'no-cards':
      return text.noCards;
    case 'long-line':
      return text.longLine(fault.line);
    case 'stray':
      return (/^\?+$/.test(fault.token) ? text.unseen : text.stray)(fault.line, fault.token);
    case 'pile-first':
      return text.pileFirst[fault.pile](fault.line);
    case 'several-decks':
      return text.severalDecks(fault.count);
    case 'ambiguous':
      return text.ambiguous(fault.lines, fault.place, fault.either);
    case 'miscount':
      return text.miscount(fault.lines, fault.count, fault.extra, fault.missing, fault.suited);
  }
}
