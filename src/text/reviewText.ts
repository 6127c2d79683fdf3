/** What a review tells the player. */
import type { Move } from '../engine/moves';
import { simpleCause } from '../coach/cause';
import { winningHint } from './hintText';
import { current, seek, type History } from '../progress/history';
import { cardName, counted, doing } from './words';

export function describeLosingMove(
  history: History,
  index: number,
  better: readonly Move[],
): [string, string] {
  const first = better[0]!;
  const instead =
    first.kind === 'remove'
      ? `${doing(first)}.`
      : winningHint(current(seek(history, index)), better).text.toLowerCase();
  return [
    `Move ${index + 1} lost the game: ${doing(history.steps[index]!.move)}.`,
    `The way to win${first.kind === 'remove' ? ' was' : ':'} ${instead}`,
  ];
}

export function describeHopeless(history: History): string {
  const cause = simpleCause(history.start);
  if (!cause) return 'No order of moves wins it, so the shuffle lost and you did not.';
  return `Every partner of the ${cardName(cause.card).toLowerCase()} covers it or lies beneath it.`;
}

export function describePar(moves: number, par: number, proved: boolean): string {
  const best = Math.min(moves, par);
  const verdict =
    moves > best
      ? `You were ${moves - best} over.`
      : proved
        ? 'Nobody can do better.'
        : 'That is your own line.';
  return `${counted(moves, 'move')}; ${proved ? 'par' : 'best known'} is ${best}. ${verdict}`;
}
