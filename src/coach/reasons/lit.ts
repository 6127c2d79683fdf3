import type { Card } from '../../engine/cards';
import type { Reason } from './reason';

/** The cards that a reason speaks of. Apart from the search for reasons, which stays out of the page. */
export function cardsOfReason(reason: Reason): readonly Card[] {
  if (reason.kind === 'stranded') return [reason.card, ...reason.under, ...reason.over];
  if (reason.kind === 'unreachable') return [reason.card, ...reason.partners];
  return [...('cards' in reason ? reason.cards : []), ...('partners' in reason ? reason.partners : [])];
}
