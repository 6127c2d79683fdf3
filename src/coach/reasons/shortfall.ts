/** Why a challenge's goal is out of reach. */
import type { Card } from '../../engine/cards';
import { goalValue, type Goal } from '../../engine/goals';
import { cardsInPlay, leavesAlone, type Position } from '../../engine/position';
import type { Run } from '../../play/run';
import { solveShortest } from '../../solver/solve';
import { PROOF_LIMIT, mostOfRun } from '../solveRun';
import { stranded, type Block } from './blocks';
import { reachOf } from './reach';

export type Shortfall =
  /** No win fits in the moves `left`. `fewest` is what one takes, where that is proved. */
  | { readonly kind: 'too-slow'; readonly left: number; readonly fewest: number | null }
  /** `goal.target` more are wanted, and `most` can be had, where that is proved. `cause` alone rules it out. */
  | {
      readonly kind: 'too-few';
      readonly goal: Required<Goal>;
      readonly most: number | null;
      readonly cause: Block | null;
    };

export function tooSlow(position: Position, left: number): Shortfall {
  const { moves, shortest } = solveShortest(position, PROOF_LIMIT);
  return { kind: 'too-slow', left, fewest: shortest ? moves.length : null };
}

/** A stranded card that, with the cards under it, holds back so much that less than `wanted` can be had. */
function causeOf(position: Position, goal: Goal, wanted: number): Block | undefined {
  const reach = reachOf(position);
  const cards = cardsInPlay(position);
  function mostWithout(card: Card | null): number {
    const stays = (other: Card | null): boolean =>
      !!card && !!other && (other === card || reach.isOver(card, other));
    return goalValue(goal, position, {
      ...position,
      board: position.board.map((other) => (stays(other) ? other : null)),
      removed: [...position.removed, ...cards.filter((other) => !stays(other))],
    });
  }
  if (mostWithout(null) < wanted) return undefined;
  const needy = cards.filter((card) => !leavesAlone(position.rules, card) && mostWithout(card) < wanted);
  return stranded({ ...reach, needy });
}

export function tooFew(run: Run, goal: Required<Goal>): Shortfall {
  const [next, ...ahead] = run.ahead;
  const here = mostOfRun({ ...run, ahead: [] });
  const later = next ? mostOfRun({ position: next, ahead, goal }) : { most: 0, proved: true };
  const most = here.proved && later.proved ? here.most + later.most : null;
  const cause = later.proved ? causeOf(run.position, goal, goal.target - later.most) : undefined;
  return { kind: 'too-few', goal, most, cause: cause ?? null };
}
