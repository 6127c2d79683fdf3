import { t } from '@lingui/core/macro';
import { placeOfSlot, type Place } from '../../coach/instructions';
import { boardOf } from '../../engine/rules';
import { pilesOf, type Draft } from '../../editor/draft';
import { placeName } from './wordSteps';

/** A place on the board, or the `card`th of a pile. A waste is counted from its bottom. */
type Spot = Place & { readonly card: number };

function spotOf(draft: Draft, place: number): Spot {
  const { board, wastes, stock } = pilesOf(draft);
  if (board.includes(place)) return placeOfSlot(draft.game.rules, place);
  const waste = wastes.findIndex((pile) => pile.includes(place));
  if (waste < 0) return { pile: 'stock', card: stock.indexOf(place) + 1 };
  return {
    pile: 'waste',
    waste: wastes.length > 1 ? waste + 1 : null,
    card: wastes[waste]!.indexOf(place) + 1,
  };
}

/** A place of the draft, as a player would point to it. */
export function spotName(draft: Draft, place: number): string {
  const spot = spotOf(draft, place);
  return spot.pile === 'board'
    ? placeName(spot)
    : t`${{ pile: placeName(spot) }}, card ${{ card: spot.card }}`;
}

/** The board's places, row by row. */
export function boardRows(draft: Draft): number[][] {
  const { board } = pilesOf(draft);
  return boardOf(draft.game.rules).rows.map((length) => board.splice(0, length));
}
