// Runs in each measured page before its own code, and gathers times into `window.probe`.
const probe = (window.probe = { ready: 0, presses: [], events: [], hints: [], shift: 0 });

/** Once `selector` matches, a speck of text is added, and Element Timing reports when it reaches the screen. */
function whenShown(selector, done) {
  const speck = Object.assign(document.createElement('p'), { textContent: '.' });
  speck.style.cssText = 'position: fixed; top: 0; z-index: 9; margin: 0';
  speck.setAttribute('elementtiming', 'speck');
  const changes = new MutationObserver(() => {
    if (!document.querySelector(selector)) return;
    changes.disconnect();
    document.body.append(speck);
  });
  changes.observe(document, { subtree: true, childList: true, attributeFilter: ['data-hint'] });
  const paints = new PerformanceObserver((list) => {
    const entry = list.getEntries().find(({ element }) => element === speck);
    if (!entry) return;
    paints.disconnect();
    speck.remove();
    done(entry.renderTime);
  });
  paints.observe({ type: 'element' });
}

whenShown('[data-target]', (time) => (probe.ready = time));

addEventListener(
  'keydown',
  ({ key, timeStamp }) =>
    key === 'h' && whenShown('[data-hint]', (time) => probe.hints.push(time - timeStamp)),
  true,
);

// Event Timing gives input to presentation, in steps of 8 ms, and is silent below 16 ms.
addEventListener('pointerdown', ({ timeStamp }) => probe.presses.push(timeStamp), true);
new PerformanceObserver((list) => {
  for (const { interactionId, startTime, duration } of list.getEntries())
    if (interactionId) probe.events.push({ startTime, duration });
}).observe({ type: 'event', durationThreshold: 16 });

new PerformanceObserver((list) => {
  for (const { value, hadRecentInput } of list.getEntries()) if (!hadRecentInput) probe.shift += value;
}).observe({ type: 'layout-shift', buffered: true });
