import type { Card } from '../engine/cards';
import { refusalOf, remove, type Move } from '../engine/moves';
import { coversOf, type Position } from '../engine/position';

export type Pick =
  | { readonly kind: 'play'; readonly move: Move }
  | { readonly kind: 'covered'; readonly covers: readonly Card[] }
  | { readonly kind: 'select' | 'deselect' | 'ignore' };

/** What picking a card means. It decides only; the move is made elsewhere. */
export function readPick(position: Position, selected: Card | null, card: Card): Pick {
  const alone = remove(card);
  const refusal = refusalOf(position, alone);
  if (!refusal) return { kind: 'play', move: alone };
  if (refusal !== 'no-match') {
    const covers = coversOf(position, card);
    return covers.length > 0 ? { kind: 'covered', covers } : { kind: 'ignore' };
  }
  if (card === selected) return { kind: 'deselect' };
  const pair = selected && remove(selected, card);
  return pair && !refusalOf(position, pair) ? { kind: 'play', move: pair } : { kind: 'select' };
}
