/** A solution's steps, written to be copied by hand. */
import { plural, t } from '@lingui/core/macro';
import type { Instruction, Place } from '../../coach/instructions';
import { countsRedeals } from '../../editor/position';
import type { Card } from '../../engine/cards';
import type { Position } from '../../engine/position';
import { writtenAs, type Written } from '../../notation/deck/written';
import { cardIndex } from '../../text/cards';
import { capital, commas } from '../../text/format';

export interface StepWords {
  readonly what: string;
  readonly where: string;
}

export function placeName(place: Place): string {
  if (place.pile === 'board') return t`row ${{ row: place.row }}, card ${{ card: place.card }}`;
  if (place.pile === 'stock') return t`stock`;
  return place.waste ? t`waste ${{ waste: place.waste }}` : t`waste`;
}

/** Where the cards of a step lie, in the same order. */
export const placeNames = (places: readonly Place[]): string =>
  places.map(placeName).reduce((first, second) => t`${first} + ${second}`);

/** `turns` are runs of turns with a redeal between each two; `cards` are a pair or a king. */
export function describeStep(turns: readonly number[], cards: readonly Written[]): string {
  const [card = '', other] = cards.map(cardIndex);
  const removal = other ? t`${card} with ${other}` : t`take ${card}`;
  const before = turns.flatMap((times, run) => [
    ...(run > 0 ? [t`redeal`] : []),
    ...(times > 0 ? [plural(times, { one: 'turn once', other: 'turn # times' })] : []),
  ]);
  if (before.length === 0) return capital(removal);
  const lead = before.reduce((first, second) =>
    t({ context: 'one move after another', message: `${first}, ${second}` }),
  );
  return capital(t`${lead}, then ${removal}`);
}

export const wordStep = ({ turns, cards }: Instruction, suitless: readonly Card[]): StepWords => ({
  what: describeStep(
    turns,
    cards.map(({ card }) => writtenAs(suitless, card)),
  ),
  where: placeNames(cards.map(({ place }) => place)),
});

/** A solution is one turn out of step in a game that starts otherwise. Nothing is said where there is no waste. */
export function wordPiles({ wastes, stock: [first] }: Position, suitless: readonly Card[]): string | null {
  if (wastes.length === 0) return null;
  const name = (card: Card): string => cardIndex(writtenAs(suitless, card));
  const tops = wastes.flatMap((pile) => pile.slice(-1)).map(name);
  const cards = tops.length > 0 ? commas(tops) : '';
  const waste = plural(
    { count: tops.length },
    { 0: 'the waste empty', one: `${cards} on the waste`, other: `${cards} on the wastes` },
  );
  return first
    ? t`Start with ${waste} and ${{ card: name(first) }} first in the stock.`
    : t`Start with ${waste}.`;
}

export const redealCount = (left: number): string =>
  plural(left, { 0: 'no redeals left', one: '# redeal left', other: '# redeals left' });

export const wordRedeals = ({ rules, redealsLeft }: Position): string | null =>
  countsRedeals(rules) ? capital(t`${{ clauses: redealCount(redealsLeft) }}.`) : null;
