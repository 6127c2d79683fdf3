import type { Instruction } from '../../coach/instructions';
import type { Card } from '../../engine/cards';
import type { Position } from '../../engine/position';
import { writtenAs } from '../../notation/deck/written';
import type { solutionText } from '../../text/en/solution';

export interface StepWords {
  readonly what: string;
  readonly where: string;
}

export const wordStep = (
  { turns, cards }: Instruction,
  suitless: readonly Card[],
  t: typeof solutionText,
): StepWords => ({
  what: t.step(
    turns,
    cards.map(({ card }) => writtenAs(suitless, card)),
  ),
  where: t.places(cards.map(({ place }) => place)),
});

/** A line is one turn out of step in a game that starts otherwise. Nothing is said where there is no waste. */
export function wordStart(
  { wastes, stock: [first] }: Position,
  suitless: readonly Card[],
  t: typeof solutionText,
): string[] {
  const tops = wastes.flatMap((waste) => waste.slice(-1)).map((card) => writtenAs(suitless, card));
  return wastes.length > 0 ? [t.start(tops, first && writtenAs(suitless, first))] : [];
}
