import type { Point } from '../board/layout';
import { centre, nearest, targets } from './focus';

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
