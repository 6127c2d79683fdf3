/** What to do in place of a losing move, put as a contrast with it. */
import type { Card } from '../engine/cards';
import { advance, cardsIn, movesIn, onThisBoard, type Run, type RunMove } from '../play/run';
import { aimOf, type Advice } from './hint';
import { runVerdict, solveRun } from './solveRun';

export interface Remedy extends Advice {
  /** It begins with `move`, and wins. */
  readonly line: readonly RunMove[];
  /** A card of the losing move that the line gives to another `partner`: at once, or later. */
  readonly contrast: { readonly kind: 'swap' | 'save'; readonly card: Card; readonly partner: Card } | null;
}

/** The moves that are proved to keep the win. Those that differ least from the losing move come first. */
export function betterMoves(run: Run, lost: RunMove, spent?: Card): RunMove[] {
  const likeness = (move: RunMove): number =>
    cardsIn(move).reduce(
      (sum, card) => sum + Number(cardsIn(lost).includes(card)) + Number(card === spent),
      0,
    );
  return movesIn(run)
    .filter((move) => runVerdict(advance(run, move)) === 'winnable')
    .sort((a, b) => likeness(b) - likeness(a));
}

/** `move` keeps the win. `spent` is the card of the losing move that was needed elsewhere, if one is known. */
export function remedyFor(run: Run, lost: RunMove, move: RunMove, spent?: Card): Remedy {
  const line = [move, ...solveRun(advance(run, move)).moves];
  const uses = onThisBoard(line)
    .map(cardsIn)
    .flatMap((pair, at) => {
      const card = pair.find((each) => cardsIn(lost).includes(each));
      const partner = pair.find((each) => !cardsIn(lost).includes(each));
      return card && partner ? [{ kind: at === 0 ? 'swap' : 'save', card, partner } as const] : [];
    });
  const contrast = uses.find(({ kind, card }) => kind === 'swap' || card === spent) ?? uses[0] ?? null;
  return { move, aim: aimOf(run, line), line, contrast };
}
