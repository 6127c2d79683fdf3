/** The review's sentences about moves. */
import { plural, t } from '@lingui/core/macro';
import type { Luck } from '../../coach/luck';
import type { Par } from '../../coach/stars';
import { percent, sentences } from '../../text/format';
import { moveCount } from '../../text/games';

/** `better` names the advised move, once the player has asked for it. */
export function describeLuck({ unseen, orders, all, played, other }: Luck, better?: string): string {
  if (orders === 1) return t`You had seen every card that was still to come.`;
  const [yours, its] = [percent(played / orders), percent(other / orders)];
  return sentences(
    all
      ? t`The ${unseen} cards that you had not seen could lie in ${orders} orders, and all were tried.`
      : t`The ${unseen} cards that you had not seen were dealt in ${orders} different orders.`,
    better
      ? t`The game stayed winnable in ${yours} of them after your move, and in ${its} after ${better}.`
      : t`The game stayed winnable in ${yours} of them after your move, and in ${its} after the better one.`,
  );
}

export function describePar(played: number, { moves: par, proved }: Par): string {
  const moves = moveCount(played);
  const best = proved ? t`Nobody can do better.` : t`No shorter solution was found.`;
  return sentences(
    proved ? t`${moves}; par is ${par}.` : t`${moves}; best known is ${par}.`,
    played > par ? t`You were ${{ over: played - par }} over.` : best,
  );
}

export const describeStars = (most: number): string =>
  t`One star is for a win, the second for having no help, and the third for also taking at most ${plural(most, { one: '# move', other: '# moves' })}.`;
