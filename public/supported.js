// Runs before the game, in any browser: so it is written in the JavaScript of 2009, and is not built.
// Those that have all three are about as new as the oldest that the game is built for.
if (!window.HTMLDialogElement || !window.structuredClone || !window.BroadcastChannel) {
  document.getElementById('unsupported').hidden = false;
  document.body.removeChild(document.getElementById('root'));
}
