/** What the table shows of a reason. Apart from the search for reasons, which stays out of the page. */
import type { Card } from '../../engine/cards';
import type { Reason } from './reason';

/** The cards that a reason speaks of, the one that it is chiefly about first. */
export function cardsOfReason(reason: Reason): readonly Card[] {
  if (reason.kind === 'too-few') return reason.cause ? cardsOfReason(reason.cause) : [];
  if (reason.kind === 'stranded') return [reason.card, ...reason.under, ...reason.over];
  if (reason.kind === 'blocked') return [reason.card, ...reason.kept, ...reason.by, ...reason.usedUp];
  if (reason.kind === 'unreachable') return [reason.card, ...reason.partners];
  if (reason.kind === 'early') return [reason.card, reason.partner];
  return [...('cards' in reason ? reason.cards : []), ...('partners' in reason ? reason.partners : [])];
}

/** The card of the losing move that another card needed. */
export function spentIn(reason: Reason): Card | undefined {
  if (reason.kind === 'too-few') return reason.cause ? spentIn(reason.cause) : undefined;
  return 'spent' in reason ? reason.spent : undefined;
}
