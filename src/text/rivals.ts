/** Results, and how they compare, in words. A name is outside text, so a sentence holds `NAME` in its place. */
import { plural, t } from '@lingui/core/macro';
import { gathers, type ChallengeGoal } from '../engine/goals';
import type { GameResult, Player } from '../progress/records/rivals';
import { number, sentences } from './format';
import { moveCount } from './games';
import { goalWords } from './goals';

/** It stands only where the subject of a sentence or a label can, so "A friend" needs no other form. */
export const NAME = '\ufffc';

const plainName = ({ name }: Player): string => name || t`A friend`;

/** The name, and a number if others among `all` have the same. */
export function nameAmong(player: Player, all: readonly Player[] = []): [name: string, number?: number] {
  const name = plainName(player);
  const namesakes = all.filter((each) => plainName(each) === name).sort((a, b) => a.ids[0]! - b.ids[0]!);
  return namesakes.length > 1
    ? [name, namesakes.findIndex(({ ids }) => ids[0] === player.ids[0]) + 1]
    : [name];
}

/** For an accessible name, which can hold no element. */
export const withName = (label: string, player: Player, all: readonly Player[]): string =>
  label.replace(NAME, () => nameAmong(player, all).join(' '));

type Goal = ChallengeGoal | null;

export const countOf = (
  { short }: GameResult,
  { target }: ChallengeGoal,
): { count: string; target: string } => ({
  count: number(target - short),
  target: number(target),
});

/** For a line of the standings. */
export function briefResult(result: GameResult, goal: Goal): string {
  if (result.won) return moveCount(result.moves);
  if (!gathers(goal)) return plural({ count: result.short }, { one: '# card left', other: '# cards left' });
  const { count, target } = countOf(result, goal);
  return t({ context: 'a goal’s count', message: `${count} of ${target}` });
}

export function describeResult(result: GameResult, goal: Goal): string {
  const [name, { moves, short }] = [NAME, result];
  if (result.won)
    return result.aided
      ? plural(moves, {
          one: `${name} won in # move, with help.`,
          other: `${name} won in # moves, with help.`,
        })
      : plural(moves, { one: `${name} won in # move.`, other: `${name} won in # moves.` });
  if (!gathers(goal))
    return plural(short, { one: `${name} lost with # card left.`, other: `${name} lost with # cards left.` });
  const { count, target } = countOf(result, goal);
  return t`${name} reached ${count} of ${target}.`;
}

function marginOf(first: GameResult, second: GameResult, goal: Goal): string {
  if (second.won) return moveCount(second.moves - first.moves);
  const count = second.short - first.short;
  return gathers(goal) ? goalWords(goal).amount(count) : plural(count, { one: '# card', other: '# cards' });
}

/** Who comes first, and by how much. `order` is from `compareResults`, of the player and their best rival. */
export function describeVerdict(order: number, mine: GameResult, theirs: GameResult, goal: Goal): string {
  const name = NAME;
  if (order === 0) return t`${name} ties with you for first place.`;
  const isMine = order < 0;
  const [first, second] = isMine ? [mine, theirs] : [theirs, mine];
  const winner = isMine ? t`You come first.` : t`${name} comes first.`;
  if (second.won && first.aided !== second.aided)
    return sentences(winner, t`A win without help beats one with it.`);
  // A win may overshoot its goal, so the gap between the counts would not be what the loser lacked.
  if (gathers(goal) && first.won && !second.won) {
    const { count, target } = countOf(second, goal);
    return sentences(winner, isMine ? describeResult(theirs, goal) : t`You reached ${count} of ${target}.`);
  }
  const margin = marginOf(first, second, goal);
  return isMine ? t`You come first, by ${margin}.` : t`${name} comes first, ${margin} ahead of you.`;
}
