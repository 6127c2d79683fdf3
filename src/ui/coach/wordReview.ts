/** The review's sentences about moves. */
import { plural, t } from '@lingui/core/macro';
import type { Luck } from '../../coach/luck';
import type { Par } from '../../coach/stars';
import { cardsOf, type Move } from '../../engine/moves';
import { theCards } from '../../text/cards';
import { number, percent, sentences } from '../../text/format';
import { moveCount } from '../../text/games';

/** `pairing the 6 of clubs and the 7 of spades`. */
export function doing(move: Move, name = theCards): string {
  if (move.kind !== 'remove') return move.kind === 'turn' ? t`turning the stock` : t`redealing`;
  const cards = name(cardsOf(move), 'object');
  return move.cards.length > 1 ? t`pairing ${cards}` : t`taking ${cards}`;
}

export const describeLuck = ({ unseen, orders, played, other, otherMove }: Luck): string =>
  t`The ${unseen} cards that you had not seen were dealt in ${{ orders: number(orders) }} different orders. The game stayed winnable in ${{ played: percent(played / orders) }} of them after your move, and in ${{ other: percent(other / orders) }} after ${{ doing: doing(otherMove) }}.`;

export function describePar(played: number, { moves: par, proved }: Par): string {
  const moves = moveCount(played);
  const best = proved ? t`Nobody can do better.` : t`No shorter solution was found.`;
  return sentences(
    proved ? t`${moves}; par is ${par}.` : t`${moves}; best known is ${par}.`,
    played > par ? t`You were ${{ over: played - par }} over.` : best,
  );
}

export const describeStars = (most: number): string =>
  t`One star is for a win, the second for using no hint, and the third for also taking at most ${plural(most, { one: '# move', other: '# moves' })}.`;
