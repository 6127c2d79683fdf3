/** Keyboard focus among the free cards and the stock. */
import { useEffect, type RefObject } from 'react';
import type { Point } from './layout';

const targets = (): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>('[data-target]:not([aria-disabled])'),
];

function centre(element: Element): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

function nearest(to: Point, among: HTMLElement[]): HTMLElement | undefined {
  const distance = (element: Element): number =>
    Math.hypot(centre(element).x - to.x, centre(element).y - to.y);
  return among.sort((a, b) => distance(a) - distance(b))[0];
}

/** Left and right go round the board and then the piles, and so reach everything. Up and down take the nearest. */
export function moveFocus(right: number, down: number): void {
  const onBoard = (element: Element): number => Number(element.closest('[data-zone="board"]') !== null);
  const all = targets().sort(
    (a, b) => onBoard(b) - onBoard(a) || centre(a).x - centre(b).x || centre(a).y - centre(b).y,
  );
  const at = all.findIndex((element) => element === document.activeElement);
  if (at < 0) return all[0]?.focus();
  if (right !== 0) return all.at((at + right) % all.length)!.focus();
  const from = centre(all[at]!);
  nearest(
    from,
    all.filter((element) => (centre(element).y - from.y) * down > 1),
  )?.focus();
}

/** When the focused card goes, or the panel of a finished game does, focus passes to the nearest free card. */
export function useFocusKeeper(table: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    let last: { element: Element; at: Point } | null = null;
    function remember({ target }: FocusEvent): void {
      const element = target as Element;
      last = element.closest('dialog') ? last : { element, at: centre(element) };
    }
    const observer = new MutationObserver(() => {
      if (!last || last.element.isConnected || document.activeElement !== document.body) return;
      nearest(last.at, targets())?.focus();
    });
    addEventListener('focusin', remember);
    observer.observe(table.current!.parentElement!, { childList: true, subtree: true });
    return () => {
      removeEventListener('focusin', remember);
      observer.disconnect();
    };
  }, [table]);
}
