/** Keyboard focus among the free cards, the stock, and the buttons of a message or of the end panel. */
import type { Point } from '../board/layout';

export const targets = (): HTMLElement[] => {
  const scope = document.querySelector('dialog[open]') ?? document;
  return [
    ...scope.querySelectorAll<HTMLElement>('button[data-target]:not([aria-disabled]), [data-arrows] button'),
  ];
};

export function centre(element: Element): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

export function nearest(to: Point, among: HTMLElement[]): HTMLElement | undefined {
  const distance = (element: Element): number =>
    Math.hypot(centre(element).x - to.x, centre(element).y - to.y);
  return among.sort((a, b) => distance(a) - distance(b))[0];
}

const groupOf = (element: HTMLElement): number =>
  element.dataset.zone === 'board' ? 0 : element.dataset.target ? 1 : 2;

/** Left and right go round the board, the piles and the buttons, and so reach everything. Up and down take the nearest. */
export function moveFocus(right: number, down: number): void {
  const all = targets().sort(
    (a, b) =>
      groupOf(a) - groupOf(b) ||
      (groupOf(a) === 2 ? 0 : centre(a).x - centre(b).x || centre(a).y - centre(b).y),
  );
  const at = all.findIndex((element) => element === document.activeElement);
  if (at < 0) return (document.querySelector<HTMLElement>('.panel [data-arrows] button') ?? all[0])?.focus();
  if (right !== 0) return all.at((at + right) % all.length)!.focus();
  const from = centre(all[at]!);
  nearest(
    from,
    all.filter((element) => (centre(element).y - from.y) * down > 1),
  )?.focus();
}
