/** Challenge goals as text: `score`, `score:400`, `rank:A`, `rank:A:3`, and for a challenge `moves:40` too. */
import { RANKS } from '../engine/cards';
import { countingOf, type AnyGoal, type ChallengeGoal, type Goal, type GoalKind } from '../engine/goals';
import { fail, ok, type Result } from '../engine/result';

export interface GoalFault {
  readonly code: 'bad-goal';
  readonly token: string;
}

/** The fields that stand between the kind and its number. */
const FIELDS: Record<GoalKind, readonly 'rank'[]> = { moves: [], score: [], rank: ['rank'] };

export function formatGoal(goal: AnyGoal): string {
  const fields = FIELDS[goal.kind].map((field) => (goal as Partial<Record<typeof field, string>>)[field]);
  return [goal.kind, ...fields, goal.target ?? []].flat().join(':');
}

function readGoal(text: string): AnyGoal | null {
  const [kind = '', ...parts] = text.trim().toLowerCase().split(':');
  if (!Object.hasOwn(FIELDS, kind)) return null;
  const named = FIELDS[kind as GoalKind].map((field) => {
    const part = parts.shift()?.toUpperCase();
    return [field, RANKS.find((rank, index) => part === rank || part === `${index + 1}`)];
  });
  if (named.some(([, value]) => !value) || (parts.length > 0 && !/^\d{1,6}$/.test(parts.join(':'))))
    return null;
  return { kind, ...Object.fromEntries(named), ...(parts[0] && { target: Number(parts[0]) }) } as AnyGoal;
}

export function parseGoal(text: string): Result<Goal, GoalFault> {
  const goal = readGoal(text);
  return goal && countingOf(goal).gathers ? ok(goal as Goal) : fail({ code: 'bad-goal', token: text });
}

/** A challenge needs a number, of at least 1. */
export function parseChallengeGoal(text: string): ChallengeGoal | null {
  const goal = readGoal(text);
  return goal?.target ? { ...goal, target: goal.target } : null;
}
