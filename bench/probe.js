// Runs in each measured page before its own code, and gathers times into `window.probe`.
const probe = (window.probe = { ready: 0, clicks: 0, inputs: [], hints: [], shift: 0 });

/** Once `selector` matches, Element Timing reports when the text of `witness` reaches the screen with it. */
function whenShown(selector, witness, done) {
  const id = `${Math.random()}`;
  const changes = new MutationObserver(() => {
    if (!document.querySelector(selector)) return;
    changes.disconnect();
    document.querySelector(witness).setAttribute('elementtiming', id);
  });
  changes.observe(document, { subtree: true, childList: true, attributeFilter: ['data-hint'] });
  const paints = new PerformanceObserver((list) => {
    const entry = list.getEntries().find(({ identifier }) => identifier === id);
    if (entry) done(entry.renderTime);
  });
  paints.observe({ type: 'element' });
}

whenShown('[data-target]', '[aria-label="Moves"], #root > button', (time) => (probe.ready = time));

addEventListener(
  'keydown',
  ({ key, timeStamp }) =>
    key === 'h' &&
    whenShown('[data-hint]', '[role="status"] p', (time) => probe.hints.push(time - timeStamp)),
  true,
);

// Event Timing gives input to presentation, in steps of 8 ms, and is silent below 16 ms.
const slowest = new Map();
addEventListener('pointerdown', () => probe.clicks++, true);
new PerformanceObserver((list) => {
  for (const { interactionId, duration } of list.getEntries()) {
    if (interactionId) slowest.set(interactionId, Math.max(duration, slowest.get(interactionId) ?? 0));
  }
  probe.inputs = [...slowest.values()];
}).observe({ type: 'event', durationThreshold: 16 });

new PerformanceObserver((list) => {
  for (const { value, hadRecentInput } of list.getEntries()) if (!hadRecentInput) probe.shift += value;
}).observe({ type: 'layout-shift', buffered: true });
