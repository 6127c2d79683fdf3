/** The kinds of mistake that have a name. Each is a proved property of the losing move. */
import { rankOf, type Card } from '../engine/cards';
import type { Position } from '../engine/position';
import { HABITS, type Habit } from '../notation/puzzles';
import { cardsIn, type RunMove } from '../play/run';

/** A losing move in a game with no goal but its win. */
export interface Mistake {
  readonly position: Position;
  readonly move: RunMove;
  /** Moves that are proved to keep the win. */
  readonly better: readonly RunMove[];
  /** The card of the move without which another is left short of partners. */
  readonly spent: Card | undefined;
}

const onBoard = ({ board }: Position, card: Card): boolean => board.includes(card);

/** For each better pair that differs from the one played by a single card: the card played, and the right one. */
const swaps = ({ move, better }: Mistake): { played: Card; right: Card }[] =>
  better.flatMap((other) => {
    const played = cardsIn(move).filter((card) => !cardsIn(other).includes(card));
    const right = cardsIn(other).filter((card) => !cardsIn(move).includes(card));
    return cardsIn(move).length === 2 && played.length === 1
      ? [{ played: played[0]!, right: right[0]! }]
      : [];
  });

/** A loss takes the first of `HABITS` that fits. */
const TESTS: Record<Habit, (mistake: Mistake) => boolean> = {
  lastPartner: ({ spent }) => !!spent,
  pileCard: (mistake) =>
    swaps(mistake).some(
      ({ played, right }) => !onBoard(mistake.position, played) && onBoard(mistake.position, right),
    ),
  wrongTwin: (mistake) => swaps(mistake).some(({ played, right }) => rankOf(played) === rankOf(right)),
  // Pairs on the board could as well be made after the turn, so every win needed a pile card first.
  turnedPast: ({ move }) => move.kind !== 'remove',
  tooSoon: ({ better }) => better.some(({ kind }) => kind === 'turn' || kind === 'redeal'),
};

export const habitOf = (mistake: Mistake): Habit | null =>
  HABITS.find((habit) => TESTS[habit](mistake)) ?? null;
