/** Challenge goals as text: `score`, `score:400`, `rank:A`, `rank:A:3`, and for a challenge `moves:40` too. */
import { RANKS } from '../engine/cards';
import type { ChallengeGoal, Goal } from '../engine/goals';
import { fail, ok, type Result } from '../engine/result';

export interface GoalFault {
  readonly code: 'bad-goal';
  readonly token: string;
}

export const formatGoal = (goal: Goal | ChallengeGoal): string =>
  [goal.kind, goal.kind === 'rank' ? goal.rank : [], goal.target ?? []].flat().join(':');

export function parseGoal(text: string): Result<Goal, GoalFault> {
  const parts = /^(?:SCORE|RANK:(1[0-3]|[1-9ATJQK]))(?::(\d{1,6}))?$/.exec(text.trim().toUpperCase());
  if (!parts) return fail({ code: 'bad-goal', token: text });
  const [, named, number] = parts;
  const target = number === undefined ? {} : { target: Number(number) };
  const rank = RANKS.find((each, index) => each === named || index + 1 === Number(named));
  return ok(rank ? { kind: 'rank', rank, ...target } : { kind: 'score', ...target });
}

/** A challenge needs a number, of at least 1. */
export function parseChallengeGoal(text: string): ChallengeGoal | null {
  const moves = /^moves:(\d{1,6})$/i.exec(text.trim());
  const read = moves ? ok({ kind: 'moves', target: Number(moves[1]) } as const) : parseGoal(text);
  return read.ok && read.value.target ? { ...read.value, target: read.value.target } : null;
}
