import type { Card } from '../engine/cards';
import { refusalOf, remove, type Move } from '../engine/moves';
import { coversOf, type Position } from '../engine/position';

export type Pick =
  | { readonly kind: 'play'; readonly move: Move }
  | { readonly kind: 'covered'; readonly covers: readonly Card[] }
  | { readonly kind: 'select' | 'deselect' | 'ignore' };

/** What picking a card means. It decides only; the move is made elsewhere. */
export function readPick(position: Position, selected: Card | null, card: Card): Pick {
  if (card === selected) return { kind: 'deselect' };
  const alone = remove(card);
  const refusal = refusalOf(position, alone);
  if (!refusal) return { kind: 'play', move: alone };
  const covers = coversOf(position, card);
  // Under the house rule `cover`, a card that goes with its only cover can be picked before it or after.
  const partner = covers.length === 1 ? covers[0] : selected;
  const pair = partner && remove(partner, card);
  const canPair = pair && !refusalOf(position, pair);
  if (canPair && partner === selected) return { kind: 'play', move: pair };
  if (canPair || refusal === 'no-match') return { kind: 'select' };
  return covers.length > 0 ? { kind: 'covered', covers } : { kind: 'ignore' };
}
