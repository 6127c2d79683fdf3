/**
 * The one queue of work that can wait until the screen shows what has just happened. It runs straight after
 * the next paint, and so is done by the frame after. Work that is asked for twice meanwhile is done once.
 */

/** A tab that is hidden meanwhile gets no frame. */
const NO_FRAME_MS = 200;

const waiting = new Set<() => void>();
/** The paint that is awaited, and whether it answers an input. */
let paint: { isOfInput: boolean } | null = null;

/** Runs it now. False if there was none. */
export function runWaiting(): boolean {
  const due = [...waiting];
  waiting.clear();
  for (const work of due) {
    try {
      work();
    } catch (error) {
      reportError(error);
    }
  }
  return due.length > 0;
}

function nextPaint(): { isOfInput: boolean } {
  if (paint) return paint;
  const awaited = (paint = { isOfInput: false });
  function release(): void {
    if (paint !== awaited) return;
    paint = null;
    runWaiting();
  }
  setTimeout(release, document.hidden ? 0 : NO_FRAME_MS);
  requestAnimationFrame(() => {
    setTimeout(release);
    requestAnimationFrame(release);
  });
  return awaited;
}

export function afterPaint(work: () => void): void {
  waiting.add(work);
  nextPaint();
}

/** From now until the next paint, `afterInput` waits. */
export const noteInput = (): void => void (nextPaint().isOfInput = true);

/** At once, unless an input is waiting for its paint. */
export const afterInput = (work: () => void): void => (paint?.isOfInput ? afterPaint(work) : work());
