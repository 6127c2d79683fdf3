import { t } from '@lingui/core/macro';
import { pileOf, placeOfSlot } from '../../coach/instructions';
import { boardOf } from '../../engine/rules';
import { pilesOf, type Draft } from '../../editor/draft';
import { placeName } from './wordSteps';

/** A place of the draft, as a player would point to it. A waste is counted from its bottom. */
export function spotName(draft: Draft, place: number): string {
  const { board, wastes, stock } = pilesOf(draft);
  if (board.includes(place)) return placeName(placeOfSlot(draft.game.rules, place));
  const card = (wastes.find((waste) => waste.includes(place)) ?? stock).indexOf(place) + 1;
  return t`${{ pile: placeName(pileOf(wastes, place)) }}, card ${card}`;
}

/** The board's places, row by row. */
export function boardRows(draft: Draft): number[][] {
  const { board } = pilesOf(draft);
  return boardOf(draft.game.rules).rows.map((length) => board.splice(0, length));
}
