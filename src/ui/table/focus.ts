/** Keyboard focus among the free cards, the stock, and the buttons of a message or of the end panel. */
import type { Point } from '../board/layout';

const targets = (): HTMLElement[] => {
  const scope = document.querySelector('dialog[open]') ?? document;
  return [
    ...scope.querySelectorAll<HTMLElement>('button[data-target]:not([aria-disabled]), [data-arrows] button'),
  ];
};

function centre(element: Element): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

function nearest(to: Point, among: HTMLElement[]): HTMLElement | undefined {
  const distance = (element: Element): number =>
    Math.hypot(centre(element).x - to.x, centre(element).y - to.y);
  return among.sort((a, b) => distance(a) - distance(b))[0];
}

const groupOf = (element: HTMLElement): number =>
  element.dataset.zone === 'board' ? 0 : element.dataset.target ? 1 : 2;

/** Left and right go round the board, the piles and the buttons, and so reach everything. Up and down take the nearest. */
export function moveFocus(arrow: string): void {
  const step = arrow === 'ArrowLeft' || arrow === 'ArrowUp' ? -1 : 1;
  const all = targets().sort(
    (a, b) =>
      groupOf(a) - groupOf(b) ||
      (groupOf(a) === 2 ? 0 : centre(a).x - centre(b).x || centre(a).y - centre(b).y),
  );
  const at = all.findIndex((element) => element === document.activeElement);
  if (at < 0) return (document.querySelector<HTMLElement>('.panel [data-arrows] button') ?? all[0])?.focus();
  if (arrow === 'ArrowLeft' || arrow === 'ArrowRight') return all.at((at + step) % all.length)!.focus();
  const from = centre(all[at]!);
  nearest(
    from,
    all.filter((element) => (centre(element).y - from.y) * step > 1),
  )?.focus();
}

/** When the focused card goes, or a panel or a message does, focus passes to the nearest free card. */
export function keepFocus(): void {
  let last: { element: Element; at: Point } | null = null;
  /** Someone who points has no use for it, and would see a ring on a card at their next key. */
  let points = false;
  let isPressing = false;
  const observer = new MutationObserver(() => {
    if (points) last = null;
    if (!last || last.element.isConnected || document.activeElement !== document.body) return;
    nearest(
      last.at,
      targets().filter(({ dataset }) => dataset.target),
    )?.focus();
  });

  function press({ target }: Event): void {
    isPressing = true;
    // An assistive tool may press as a mouse does, but it presses what has focus.
    points = (target as Element).closest('button') !== document.activeElement;
  }
  function remember({ target }: FocusEvent): void {
    points &&= isPressing;
    if (!(target instanceof Element) || target.closest('dialog')) return;
    last = { element: target, at: centre(target) };
    observer.observe(document.body, { childList: true, subtree: true });
  }
  addEventListener('pointerdown', press, true);
  addEventListener('mouseup', () => (isPressing = false), true);
  addEventListener('keydown', () => (points = false), true);
  addEventListener('focusin', remember, true);
}
