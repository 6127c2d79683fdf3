/**
 * A tap does only what the player could see when they began it. Quick taps in one spot are a run; if what
 * lies under that spot changes, because something opened, closed, scrolled or was removed, the rest of the
 * run is ignored. It watches the whole page, so no component has to ask for it.
 */
import { pressedOn } from './cardsFirst';

const CONTROLS = 'button, a, input, select, textarea, label, summary, dialog, [data-target]';
/** The longest pause within a run. A card is a smaller matter, and players pick them fast. */
const RUN_MS = 600;
const CARD_RUN_MS = 300;
const SPOT = 32;

/** On the table it is the name of the card, since one button may stand for several in turn. */
type Control = Element | string | null;

function controlOf(target: EventTarget | null): Control {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  return control?.getAttribute('data-target') ?? control;
}

const isOnTable = (control: Control): boolean => typeof control === 'string';

interface Tap {
  readonly event: MouseEvent;
  readonly control: Control;
  /** What the exact point was on. A touch is drawn to a control close by, so this can be another. */
  readonly under: Control;
  readonly ignored: boolean;
  /** Whether its run began on a card or on the stock. */
  readonly onTable: boolean;
}

const under = ({ clientX, clientY }: MouseEvent): Control =>
  controlOf(document.elementFromPoint(clientX, clientY));

function isStray(event: MouseEvent, control: Control, last: Tap): boolean {
  const cards = isOnTable(control) && last.onTable;
  // The system knows what a double click is.
  const soon =
    event.type === 'mousedown'
      ? event.detail > 1
      : event.timeStamp - last.event.timeStamp < (cards ? CARD_RUN_MS : RUN_MS);
  const near = Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) <= SPOT;
  if (!soon || !near || (event.target as Element).closest?.('[data-quick-taps]')) return false;
  if (last.ignored) return !cards;
  if (control === last.control) return false;
  const there = under(last.event);
  // The card beside one that has just gone was there all along.
  return cards ? there === control && control !== last.under : there !== last.under;
}

export function guardTaps(): void {
  let last: Tap | null = null;
  let touching = false;

  function swallow(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
  }

  function press(event: MouseEvent): void {
    const control = controlOf(pressedOn(event));
    const ignored = last !== null && isStray(event, control, last);
    const onTable = ignored ? last!.onTable : isOnTable(control);
    last = { event, control, under: isOnTable(control) ? control : under(event), ignored, onTable };
    if (ignored) swallow(event);
  }

  function down(event: PointerEvent): void {
    touching = event.pointerType === 'touch';
    if (touching) press(event);
  }

  function click(event: MouseEvent): void {
    // Keys click with a count of 0.
    if (last?.ignored && event.detail > 0) swallow(event);
    // An assistive tool's next `mousedown` has no pointer event, and is no part of this touch.
    touching = false;
  }

  addEventListener('pointerdown', down, true);
  addEventListener('mousedown', (event) => (touching ? last?.ignored && swallow(event) : press(event)), true);
  addEventListener('click', click, true);
}
