/** A challenge's goal in words. */
import { plural, select, t } from '@lingui/core/macro';
import { byGoal, type AnyGoal, type ByGoal, type ChallengeGoal, type Goal } from '../engine/goals';
import type { Run } from '../play/run';
import { ofRank, printedRank, rankNoun, rankPlural } from './cards';
import { number } from './format';
import { moveCount, pointCount } from './games';

interface Words {
  /** Over its count in the header. The `sign` stays where there is no room for the label. */
  readonly label: string;
  readonly sign?: string;
  /** So much of what it counts: `four queens`. */
  amount(count: number): string;
  name(count: number): string;
  /** That name, with how it is played. */
  explain(goal: string, boards: number): string;
}

const WORDS: ByGoal<Words> = {
  moves: () => ({
    label: t`Moves`,
    amount: moveCount,
    name: (count) => plural(count, { one: 'Win in # move', other: 'Win within # moves' }),
    explain: (goal) => t`${goal}, counting each turn of the stock.`,
  }),
  score: () => ({
    label: t`Points`,
    amount: pointCount,
    name: (count) => plural(count, { one: 'Score # point', other: 'Score # points' }),
    explain: (goal, boards) =>
      boards > 1
        ? t`${goal} over ${boards} boards: 5 a pair or king, and a bonus for each row cleared.`
        : t`${goal}: 5 a pair or king, and a growing bonus for each row cleared.`,
  }),
  rank: ({ rank }) => ({
    label: t`Goal`,
    sign: printedRank(rank),
    amount: (count) => ofRank(count, rank),
    name: (count) => t`Remove ${{ cards: ofRank(count, rank) }}`,
    explain: (goal, boards) =>
      boards > 1
        ? t`${goal} over ${boards} boards. Take all you can from each before you go on.`
        : t`${goal}, from the pyramid or the piles. The rest may stay.`,
  }),
};

export const goalWords = (goal: AnyGoal): Words => byGoal(WORDS, goal);

/** What to do, as a heading: `Remove four queens`. */
export const goalName = (goal: ChallengeGoal): string => goalWords(goal).name(goal.target);

/** Before the first move, in about 90 letters. */
export const goalSentence = (goal: ChallengeGoal, { ahead }: Run): string =>
  goalWords(goal).explain(goalName(goal), ahead.length + 1);

/** What only a goal that gathers has to say. */
interface GatheringWords {
  /** Its name when it has no number. */
  readonly most: string;
  toGo(left: number): string;
  /** Within a sentence. */
  tooFew(wanted: number, most: number): string;
}

const GATHERING: ByGoal<GatheringWords, Goal> = {
  score: () => ({
    most: t`Highest score`,
    toGo: (left) => t`${{ amount: pointCount(left) }} to go`,
    tooFew: (wanted, most) =>
      t`the goal needs ${{ wanted: number(wanted) }} more points, and the most to be had is ${{ most: number(most) }}`,
  }),
  rank({ rank }) {
    const [noun, nouns] = [rankNoun(rank), rankPlural(rank)];
    return {
      most: select(rank, { other: `Most ${nouns}` }),
      // `8 4s to go` reads badly.
      toGo: (left) => t`${{ ranks: nouns }}: ${{ left: number(left) }} to go`,
      tooFew: (wanted, most) =>
        t`the goal needs ${plural(wanted, { one: `one more ${noun}`, other: `# more ${nouns}` })}, and the most to be had is ${{ most: number(most) }}`,
    };
  },
};

export const gatheringWords = (goal: Goal): GatheringWords => byGoal(GATHERING, goal);
