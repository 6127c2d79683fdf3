/** The simulated players by whom challenges are chosen. None sees a card that a person could not. */
import { careful, hasty, sensible, type Judgement } from '../../src/coach/players/judgement';
import { playOut } from '../../src/coach/players/playOut';
import { Simulation, STOCK, type View } from '../../src/coach/players/simulation';
import { BOARDS } from '../../src/engine/boards';
import { RANKS } from '../../src/engine/cards';
import { CHALLENGE_POINTS, type Goal } from '../../src/engine/goals';
import type { Position } from '../../src/engine/position';
import { seeded } from '../../src/engine/shuffle';

/** A goal before its number is chosen. Null is the game's own win. */
export type Aim = Goal | { readonly kind: 'moves' } | null;
export type Player = (aim: Aim) => Judgement;

const WASTE = STOCK + 1;
const NEVER = -100;
const rowOf = (slot: number): number => BOARDS.pyramid.slots[slot]!.row;
const wantedValue = (aim: Aim): number => (aim?.kind === 'rank' ? RANKS.indexOf(aim.rank) + 1 : 0);

/** A way to play, with a liking for some cards added to it. */
const liking =
  (judge: Judgement, worth: (view: View, place: number) => number): Judgement =>
  (view, first, second) =>
    judge(view, first, second) + worth(view, first) + worth(view, second);

/** Takes a pair of two pile cards too, where there is nothing better. */
const thorough =
  (judge: Judgement): Judgement =>
  (view, first, second) =>
    first >= STOCK && second >= STOCK ? Math.max(0, judge(view, first, second)) : judge(view, first, second);

/** Counts the board cards that a pair takes and those that it frees, and nothing else. */
const counting = liking(
  () => 0,
  ({ beneath, covers }, place) =>
    place < STOCK ? 3 + 1.5 * beneath[place]!.filter((under) => covers[under] === 1).length : 0,
);

/** How much nearer the removal of a card brings those of a value, or their partners. */
function digsFor({ values, isOver, slots }: View, place: number, wanted: number): number {
  if (values[place] === wanted) return 3;
  let worth = 0;
  for (let slot = 0; place < STOCK && slot < place; slot++) {
    if (isOver[place * slots + slot] && [wanted, 13 - wanted].includes(values[slot]!)) worth += 2;
  }
  return worth;
}

export const PLAYERS = {
  anyPair: () => () => 0,
  novice: () => (_, first, second) => (first >= STOCK && second >= STOCK ? NEVER : 0),
  missesPilePairs: () => (view, first, second) =>
    first >= STOCK && second >= STOCK ? NEVER : sensible(view, first, second),
  leavesWaste: () => liking(thorough(careful), (_, place) => (place === WASTE ? -1 : 0)),
  digs: () => thorough(sensible),
  /** `anyPair` with one idea more, and no other. */
  keepsPartners: () => (view, first, second) =>
    1 + careful(view, first, second) - sensible(view, first, second),
  usesWaste: () => liking(thorough(careful), (_, place) => (place === WASTE ? 6 : 0)),
  /** Has every idea that serves the goal. */
  skilled: (aim) =>
    aim?.kind === 'rank'
      ? liking(thorough(sensible), (view, place) => digsFor(view, place, wantedValue(aim)))
      : aim?.kind === 'score'
        ? liking(thorough(sensible), (_, place) => (place < STOCK ? 1.5 * rowOf(place) : 0))
        : liking(thorough(careful), (_, place) => Number(aim !== null && place === STOCK)),
} satisfies Record<string, Player>;

/** People who have been taught nothing: they dig, with more care or less, and think of no goal but the board. */
export const CROWD: readonly Player[] = [hasty, sensible, counting].map((judge) => () => thorough(judge));

/** A game that counts its moves, and the cards of each value that have gone. */
class Tally extends Simulation {
  moves = 0;
  removals = 0;
  gone: number[] = [];

  override restart(): void {
    super.restart();
    this.moves = this.removals = 0;
    this.gone = Array<number>(14).fill(0);
  }

  override remove(first: number, second: number): void {
    for (const place of new Set([first, second])) this.gone[this.values[place]!]!++;
    this.removals++;
    this.moves++;
    super.remove(first, second);
  }

  override turn(): void {
    this.moves++;
    super.turn();
  }

  override redeal(): void {
    this.moves++;
    super.redeal();
  }

  /** Rows empty from the base up, so the last card left tells which have. */
  get rowPoints(): number {
    const last = this.values.subarray(0, this.slots).findLastIndex((value) => value > 0);
    return CHALLENGE_POINTS.rows.slice(last < 0 ? 0 : rowOf(last) + 1).reduce((sum, row) => sum + row, 0);
  }
}

/** What each of `rounds` tries comes to: the points or cards gained, or else the moves of a win and Infinity for a loss. */
export function tries(
  boards: readonly Position[],
  aim: Aim,
  player: Player,
  rounds: number,
  seed: string,
): number[] {
  const [judge, random] = [player(aim), seeded(seed)];
  const totals = Array<number>(rounds).fill(0);
  for (const board of boards) {
    const game = new Tally(board);
    const given = aim?.kind === 'score' ? game.rowPoints : 0;
    for (let round = 0; round < rounds; round++) {
      const won = playOut(game, judge, random);
      if (aim?.kind === 'rank') totals[round]! += game.gone[wantedValue(aim)]!;
      else if (aim?.kind === 'score')
        totals[round]! += CHALLENGE_POINTS.removal * game.removals + game.rowPoints - given;
      else totals[round] = won ? game.moves : Infinity;
    }
  }
  return totals;
}

/** The share of tries that meet a number. */
export function shareMet(results: readonly number[], aim: Aim, target: number): number {
  const met = (result: number): boolean =>
    !aim ? result < Infinity : aim.kind === 'moves' ? result <= target : result >= target;
  return results.filter(met).length / results.length;
}
