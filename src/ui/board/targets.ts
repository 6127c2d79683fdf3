/**
 * The buttons of the cards and of the stock. Each belongs to a spot and stands for whichever card the state
 * has there. So a tap means the same whether or not a picture has arrived, and a move needs no layout.
 */
import { select, t } from '@lingui/core/macro';
import { rankOf, type Card } from '../../engine/cards';
import type { Position } from '../../engine/position';
import { stockAction } from '../../engine/stock';
import { cardName, spokenCards } from '../../text/cards';
import { languageInUse } from '../../text/language';
import { afterInput } from '../common/afterPaint';
import type { Layout } from './layout';
import type { Shown, Target } from './look';
import { type Place, type Places } from './places';

/** Writing a value that is already there would still make the browser work out styles again. */
export function setAttribute(element: Element, name: string, value: string | null | undefined): void {
  if (element.getAttribute(name) === (value ?? null)) return;
  if (typeof value === 'string') element.setAttribute(name, value);
  else element.removeAttribute(name);
}

function nameOf(card: Card, { zone, at, others }: Place, layout: Layout): string {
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
  if (layout.wastes.length > 1) return t`${name}, top of waste ${{ waste: at + 1 }}`;
  return others.length > 0
    ? t`${name}, top of the waste, over ${{ cards: spokenCards(others) }}`
    : t`${name}, top of the waste`;
}

/** In place of `plural`, whose first use loads `Intl` and would hold up the first frame. */
export const amountOf = (count: number): string => ['none', 'one'][count] ?? 'other';

export function stockName(position: Position): string {
  const { stock, wastes, redealsLeft: left } = position;
  const count = stock.length;
  const cards = select(
    { amount: amountOf(count) },
    { none: 'empty', one: '1 card', other: `${count} cards` },
  );
  if (wastes.length === 0) return t`Stock, ${cards}`;
  const redeals =
    left === Infinity
      ? t`endless redeals`
      : select(
          { amount: amountOf(left) },
          { none: 'last pass', one: '1 redeal left', other: `${left} redeals left` },
        );
  return stockAction(position) === 'redeal' ? t`Redeal, ${redeals}` : t`Turn stock, ${cards}, ${redeals}`;
}

/** What is on each spot: the slots of the board, the stock, its face-up card and the top of each waste. */
function targetsIn({ position, end }: Shown): (Target | null | undefined)[] {
  const { rules, board, stock, wastes } = position;
  if (end === 'won') return [];
  const piles = [wastes.length > 0 ? ('stock' as const) : null, rules.stock === 'open' ? stock[0] : null];
  return [...board, ...piles, ...wastes.map((waste) => waste.at(-1))];
}

interface Spot {
  readonly button: HTMLElement;
  /** What its name and its style were made from, so that neither is made again for nothing. */
  named?: string;
  style?: string;
}

export function createTargets(parent: HTMLElement): (shown: Shown, places: Places, layout: Layout) => void {
  const spots = new Map<number, Spot>();
  let last: Shown;

  function open(at: number): Spot {
    const later = [...spots].filter(([other, { button }]) => other > at && button.isConnected);
    const next = spots.get(Math.min(...later.map(([other]) => other)));
    const spot = { button: parent.insertBefore(document.createElement('button'), next?.button ?? null) };
    spots.set(at, spot);
    return spot;
  }

  /** An emptied spot stops being a button at once, though its element goes only after the paint. */
  function close(spot: Spot): void {
    for (const name of ['data-target', 'data-hint', 'aria-label']) spot.button.removeAttribute(name);
    spot.button.setAttribute('aria-hidden', 'true');
    spot.named = undefined;
    // So that focus passes on before the next key.
    if (spot.button === document.activeElement) spot.button.remove();
  }

  function tidy(): void {
    for (const [at, { button }] of spots) {
      const { target } = button.dataset;
      setAttribute(button, 'data-raised', target && target === last.selected ? '' : null);
      setAttribute(button, 'data-mark', target === 'stock' ? last.marks?.get(target) : null);
      if (target) continue;
      button.remove();
      spots.delete(at);
    }
  }

  function fill(spot: Spot, target: Target, shown: Shown, places: Places, layout: Layout): void {
    const { position, marks, selected, locked, end } = shown;
    const { button } = spot;
    const place = target === 'stock' ? null : places[target];
    const { x, y } = place ?? layout.stock;
    const width = layout.cardWidth * (place?.scale ?? layout.pileScale);
    // Below every picture, since a button between two would split their layers.
    const z = (place?.zone === 'board' ? place.z : place ? 20 : 0) - 99;
    const style = `transform: translate(${x}px, ${y}px); font-size: ${width}px; --z: ${z}`;
    if (style !== spot.style) button.style.cssText = spot.style = style;
    const facts = place
      ? [place.at, place.others]
      : [position.stock.length, position.redealsLeft, stockAction(position)];
    const named = [target, languageInUse.getState().tag, layout.wastes.length, place?.zone, facts].join();
    if (named !== spot.named) {
      spot.named = named;
      button.dataset.target = target;
      button.setAttribute('aria-label', place ? nameOf(target as Card, place, layout) : stockName(position));
      setAttribute(button, 'aria-hidden', null);
      setAttribute(button, 'data-zone', place?.zone);
    }
    const free = place ? place.zone !== 'board' || place.others.length === 0 : !end && stockAction(position);
    setAttribute(button, 'aria-disabled', free && !locked ? null : 'true');
    setAttribute(button, 'tabindex', !place || (free && !locked) ? null : '-1');
    setAttribute(button, 'aria-pressed', place && `${target === selected}`);
    setAttribute(button, 'data-hint', marks?.get(target) === 'hint' ? '' : null);
  }

  return (shown, places, layout) => {
    const targets = targetsIn((last = shown));
    for (const [at, spot] of spots) if (!targets[at]) close(spot);
    targets.forEach(
      (target, at) =>
        target &&
        fill(spots.get(at)?.button.isConnected ? spots.get(at)! : open(at), target, shown, places, layout),
    );
    afterInput(tidy);
  };
}
