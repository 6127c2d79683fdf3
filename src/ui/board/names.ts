/** What a screen reader calls the cards and the stock. */
import { plural, select, t } from '@lingui/core/macro';
import { rankOf, type Card } from '../../engine/cards';
import { cardName, cardNames, spokenCards } from '../../text/cards';
import { pilesOf, type Place } from './places';
import type { Shape, View } from './shown';

export function nameOf(card: Card, { zone, at, others }: Place, { wastes }: Shape): string {
  const name = cardName(card);
  if (zone === 'stockTop') return t`${name}, top of the stock`;
  if (zone === 'board') {
    const row = at + 1;
    if (others.length === 0) return t`${name}, row ${row}`;
    return select(
      { rank: rankOf(card) },
      { other: `${name}, row ${row}, covered by ${{ covers: spokenCards(others) }}` },
    );
  }
  if (wastes > 1) return t`${name}, top of waste ${{ waste: at + 1 }}`;
  return others.length > 0
    ? t`${name}, top of the waste, over ${{ cards: spokenCards(others) }}`
    : t`${name}, top of the waste`;
}

/** Open piles, the stock and then each waste, with their cards in order. An empty one has nothing to say. */
export const pileNames = (view: View): (string | null)[] =>
  pilesOf(view).map((pile, waste) => {
    if (pile.length === 0) return null;
    const cards = cardNames(pile);
    if (waste === 0) return t`Stock, next first: ${cards}`;
    return view.wastes.length > 1 ? t`Waste ${waste}, top first: ${cards}` : t`Waste, top first: ${cards}`;
  });

export const briefStockName = ({ stockAction }: View): string =>
  stockAction === 'redeal' ? t`Redeal` : t`Turn stock`;

export function stockName({ stock, wastes, redealsLeft: left, stockAction }: View): string {
  const cards = plural({ count: stock.length }, { 0: 'empty', one: '# card', other: '# cards' });
  if (wastes.length === 0) return t`Stock, ${cards}`;
  const redeals =
    left === Infinity
      ? t`endless redeals`
      : plural(left, { 0: 'last pass', one: '# redeal left', other: '# redeals left' });
  return stockAction === 'redeal' ? t`Redeal, ${redeals}` : t`Turn stock, ${cards}, ${redeals}`;
}
