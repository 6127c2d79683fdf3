import { msg, plural, t } from '@lingui/core/macro';
import type { Game } from '../../engine/games';
import { baseName } from '../../text/games';
import { i18n } from '../../text/language';

const STOCKS = {
  open: msg`Stock face up`,
  closed: msg`Stock face down`,
  three: msg({ context: 'after a game’s name', message: 'Three at a turn' }),
};
const GOALS = {
  board: msg({ context: 'after a game’s name', message: 'Clear the board' }),
  pack: msg`Clear all 52`,
};

const describeRedeals = (count: number): string =>
  count === Infinity
    ? t`Any number of redeals`
    : plural(count, { 0: 'No redeal', one: '# redeal', other: '# redeals' });

/** A game's name with what its house rules change, for lists in which two could otherwise look alike. */
export function fullName({ id, house: { stock, redeals, goal, cover } }: Game): string {
  const changes = [
    stock && i18n._(STOCKS[stock as keyof typeof STOCKS]),
    redeals !== undefined && describeRedeals(redeals),
    goal && i18n._(GOALS[goal]),
    cover && t`Pairs with the card beneath`,
  ];
  return [baseName(id), ...changes.filter(Boolean)].join(' · ');
}
