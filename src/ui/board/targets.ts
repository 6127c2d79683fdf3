/**
 * The buttons of the cards and of the stock. They lie where the state says and never travel, so a tap
 * means the same whether or not a picture has arrived.
 */
import { plural, select, t } from '@lingui/core/macro';
import { rankOf, type Card } from '../../engine/cards';
import type { Position } from '../../engine/position';
import { freePileCards, stockAction } from '../../engine/stock';
import { cardName, spokenCards } from '../../text/cards';
import { languageInUse } from '../../text/language';
import type { Layout, Point } from './layout';
import type { Shown, Target } from './look';
import { samePlace, type Place, type Places } from './places';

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

export function stockName(position: Position): string {
  const { stock, wastes, redealsLeft: left } = position;
  const cards = plural({ count: stock.length }, { 0: 'empty', one: '# card', other: '# cards' });
  if (wastes.length === 0) return t`Stock, ${cards}`;
  const redeals =
    left === Infinity
      ? t`endless redeals`
      : plural(left, { 0: 'last pass', one: '# redeal left', other: '# redeals left' });
  return stockAction(position) === 'redeal' ? t`Redeal, ${redeals}` : t`Turn stock, ${cards}, ${redeals}`;
}

/** In the order of reading. */
function targetsIn({ position, end }: Shown): Target[] {
  const { rules, board, wastes } = position;
  if (end === 'won') return [];
  const stock: Target[] = wastes.length > 0 ? ['stock'] : [];
  return [...board.filter((card) => card !== null), ...stock, ...freePileCards(rules, position)];
}

/** Below every picture, since a button between two would split their layers. */
function lay(button: HTMLElement, { x, y }: Point, width: number, z: number): void {
  button.style.cssText = `transform: translate(${x}px, ${y}px); font-size: ${width}px; --z: ${z - 99}`;
}

export function createTargets(parent: HTMLElement): (shown: Shown, places: Places, layout: Layout) => void {
  const buttons = new Map<Target, HTMLElement>();
  let last: { shown: Shown; places: Places; layout: Layout; language: unknown } | undefined;

  function add(target: Target): HTMLElement {
    const button = parent.appendChild(document.createElement('button'));
    button.dataset.target = target;
    buttons.set(target, button);
    return button;
  }

  return (shown, places, layout) => {
    const { position, marks, selected, locked, end, dealId } = shown;
    const language = languageInUse.getState();
    const targets = targetsIn(shown);
    for (const [target, button] of buttons) {
      if (targets.includes(target) && dealId === last?.shown.dealId) continue;
      button.remove();
      buttons.delete(target);
    }
    for (const target of targets) {
      const fresh = !buttons.has(target) || last?.layout !== layout || last.language !== language;
      const button = buttons.get(target) ?? add(target);
      let usable;
      if (target === 'stock') {
        usable = !locked && !end && stockAction(position) !== null;
        if (fresh) lay(button, layout.stock, layout.cardWidth * layout.pileScale, 0);
        if (fresh || position !== last?.shown.position)
          setAttribute(button, 'aria-label', stockName(position));
        setAttribute(button, 'data-mark', marks?.get(target));
      } else {
        const place = places[target];
        usable = !locked && (place.zone !== 'board' || place.others.length === 0);
        if (fresh || !samePlace(place, last!.places[target])) {
          lay(button, place, layout.cardWidth * place.scale, place.z);
          setAttribute(button, 'aria-label', nameOf(target, place, layout));
          setAttribute(button, 'data-zone', place.zone);
        }
        setAttribute(button, 'aria-pressed', `${target === selected}`);
        setAttribute(button, 'tabindex', usable ? null : '-1');
      }
      setAttribute(button, 'aria-disabled', usable ? null : 'true');
      setAttribute(button, 'data-hint', marks?.get(target) === 'hint' ? '' : null);
    }
    last = { shown, places, layout, language };
  };
}
