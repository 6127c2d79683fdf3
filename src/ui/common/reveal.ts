/** Refs for what may appear outside the part of a panel that is in view. */

export const bringIntoView = (element: Element | null): void =>
  void element?.scrollIntoView({ block: 'nearest' });

export function reveal(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
  bringIntoView(element);
}
