/** A challenge's goal in words. */
import { plural, t } from '@lingui/core/macro';
import type { Rank } from '../engine/cards';
import type { ChallengeGoal } from '../engine/goals';
import { ofRank, rankPlural } from './cards';

/** `7 of the 9s`, since `7 9s` reads badly. */
export const someOf = (count: number, rank: Rank): string =>
  t`${count} of the ${{ ranks: rankPlural(rank) }}`;

/** What to do, as a heading: `Remove four queens`. */
export function goalName(goal: ChallengeGoal): string {
  const count = goal.target;
  if (goal.kind === 'moves') return plural(count, { one: 'Win in # move', other: 'Win within # moves' });
  if (goal.kind === 'score') return plural(count, { one: 'Score # point', other: 'Score # points' });
  return t`Remove ${{ cards: (count >= 2 && count <= 4 ? ofRank : someOf)(count, goal.rank) }}`;
}
