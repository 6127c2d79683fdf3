import { isCard, type Card } from '../../engine/cards';
import { removals } from '../../engine/outcome';
import { livePosition, type App } from '../../store/state';
import { hold, slideHome } from './motion';

export interface Drag {
  moveBy(x: number, y: number): void;
  /** The removal that letting go here makes: with the partner most under the card, or of a lone king. */
  drop(): Card[] | null;
  cancel(): void;
}

function overlap(a: DOMRect, b: DOMRect): number {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return (Math.max(0, width) * Math.max(0, height)) / (a.width * a.height);
}

const LEAST_OVERLAP = 0.2;

/** Null for anything but a free card. */
export function startDrag(button: HTMLElement, app: App): Drag | null {
  const card = button.dataset.target!;
  if (!isCard(card) || !button.isConnected || button.hasAttribute('aria-disabled')) return null;
  const element = button.parentElement!;
  const picture = element.firstElementChild as HTMLElement;
  element.toggleAttribute('data-dragging', true);

  return {
    moveBy(x, y) {
      if (button.isConnected) hold(picture, { x, y });
    },
    drop() {
      element.removeAttribute('data-dragging');
      const covered = (cards: Card[]): number => {
        const partner = document.querySelector(`[data-target="${cards.find((other) => other !== card)}"]`);
        return partner ? overlap(picture.getBoundingClientRect(), partner.getBoundingClientRect()) : 1;
      };
      const options = removals(livePosition(app.store.getState())).filter(
        (cards) => cards.includes(card) && covered(cards) > LEAST_OVERLAP,
      );
      return options.sort((a, b) => covered(b) - covered(a))[0] ?? null;
    },
    cancel() {
      element.removeAttribute('data-dragging');
      slideHome(picture, app.store.getState().settings.speed);
    },
  };
}
