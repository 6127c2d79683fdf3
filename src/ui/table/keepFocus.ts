import type { Point } from '../board/layout';
import { centre, nearest, targets } from './focus';

/** When the focused card goes, or a panel or a message does, focus passes to the nearest free card. */
export function keepFocus(): void {
  let last: { element: Element; at: Point } | null = null;
  // Someone who clicked has no use for it, and would see a ring on a card at their next key.
  let byKeys = true;
  const note = ({ type }: Event): void => void (byKeys = type === 'keydown');
  const observer = new MutationObserver(() => {
    if (!byKeys) last = null;
    if (!last || last.element.isConnected || document.activeElement !== document.body) return;
    nearest(
      last.at,
      targets().filter(({ dataset }) => dataset.target),
    )?.focus();
  });
  function remember({ target }: FocusEvent): void {
    if (!(target instanceof Element) || target.closest('dialog')) return;
    last = { element: target, at: centre(target) };
    observer.observe(document.body, { childList: true, subtree: true });
  }
  addEventListener('focusin', remember, true);
  for (const type of ['keydown', 'pointerdown']) addEventListener(type, note, true);
}
