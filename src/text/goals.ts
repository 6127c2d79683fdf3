/** A challenge's goal in words. */
import { plural, t } from '@lingui/core/macro';
import type { ChallengeGoal } from '../engine/goals';
import { ofRank } from './cards';

/** What to do, as a heading: `Remove four queens`. */
export function goalName(goal: ChallengeGoal): string {
  const count = goal.target;
  if (goal.kind === 'moves') return plural(count, { one: 'Win in # move', other: 'Win within # moves' });
  if (goal.kind === 'score') return plural(count, { one: 'Score # point', other: 'Score # points' });
  return t`Remove ${{ cards: ofRank(count, goal.rank) }}`;
}
