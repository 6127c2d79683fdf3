import type { Sound } from './platform';

/**
 * A card is filtered noise, whose band glides from `pitch` to `to`. Without `to` it is a plucked string.
 * Pitches are in Hz, and times in seconds.
 */
interface Note {
  readonly pitch: number;
  readonly to?: number;
  readonly start: number;
  /** How long it takes to swell, and to end. */
  readonly rise: number;
  readonly length: number;
  readonly gain: number;
}

/** The edge of a card let go. */
const snap = (start: number, gain = 0.3): Note => ({
  pitch: 3600,
  to: 1700,
  start,
  rise: 0.001,
  length: 0.035,
  gain,
});
/** A card drawn over others. */
const slide = (start: number, pitch = 1500, to = 4200): Note => ({
  pitch,
  to,
  start,
  rise: 0.035,
  length: 0.13,
  gain: 0.13,
});
/** A card landing on cloth. */
const pat = (start: number, gain = 0.7): Note => ({
  pitch: 420,
  to: 140,
  start,
  rise: 0.003,
  length: 0.09,
  gain,
});
const riffle = (count: number, gap: number): Note[] =>
  Array.from({ length: count }, (_, at) => snap(at * gap, 0.14 + (at % 3) * 0.05));

/** Strings of a harp, by steps of a five-note scale from D, so that any of them agree. */
const harp = (steps: number[], start: number, gap: number, gain = 0.05): Note[] =>
  steps.map((step, at) => ({
    pitch: 293.66 * 2 ** (Math.floor(step / 5) + [0, 2, 4, 7, 9][((step % 5) + 5) % 5]! / 12),
    start: start + at * gap,
    rise: 0.004,
    length: 0.7,
    gain,
  }));

const HIGHEST_STEP = 8;

const NOTES: Record<Sound, (step: number) => Note[]> = {
  pick: () => [snap(0, 0.22)],
  refuse: () => [pat(0), pat(0.09, 0.5)],
  turn: () => [slide(0), snap(0.08, 0.2), pat(0.1, 0.35)],
  redeal: () => [...riffle(11, 0.024), pat(0.3)],
  deal: () => [...riffle(12, 0.045), pat(0.58, 0.4)],
  pair: (step) => [snap(0), pat(0.02, 0.4), ...harp([step + 2], 0.03, 0), slide(0.3)],
  king: (step) => [snap(0), ...harp([step - 3, step + 2], 0.02, 0.05), slide(0.3)],
  row: (step) => [
    snap(0),
    ...harp(
      [2, 4, 5, 7].map((up) => step + up),
      0.03,
      0.075,
      0.04,
    ),
  ],
  undo: () => [slide(0, 4200, 1300), pat(0.1, 0.35)],
  hint: () => harp([8], 0, 0, 0.03),
  win: () => [
    snap(0),
    ...harp([0, 2, 3, 5, 7, 8], 0.05, 0.09),
    slide(0.6),
    slide(0.75),
    ...harp([0, 3, 7, 10], 1, 0.04),
  ],
  stuck: () => [pat(0), ...harp([2, 1, -1], 0.05, 0.17)],
};

let context: AudioContext | undefined;
let hiss: AudioBuffer | undefined;

function source(audio: AudioContext, { pitch, to }: Note): AudioScheduledSourceNode {
  if (!to) return new OscillatorNode(audio, { type: 'sawtooth', frequency: pitch });
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
    hiss.copyToChannel(
      hiss.getChannelData(0).map(() => Math.random() * 2 - 1),
      0,
    );
  }
  // No two cards sound quite alike.
  return new AudioBufferSourceNode(audio, { buffer: hiss, playbackRate: 0.85 + Math.random() * 0.3 });
}

function sing(audio: AudioContext, notes: Note[]): void {
  for (const note of notes) {
    const { pitch, to, start, rise, length, gain } = note;
    const at = audio.currentTime + start;
    // A string loses its overtones quickly.
    const filter = new BiquadFilterNode(audio, { type: to ? 'bandpass' : 'lowpass' });
    filter.frequency
      .setValueAtTime(to ? pitch : pitch * 5, at)
      .exponentialRampToValueAtTime(to ?? pitch, at + Math.min(length, 0.15));
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(gain, at + rise)
      .exponentialRampToValueAtTime(0.0005, at + length);
    const voice = source(audio, note);
    voice.connect(filter).connect(envelope).connect(audio.destination);
    voice.onended = (): void => envelope.disconnect();
    voice.start(at);
    voice.stop(at + length);
  }
}

/** A sound that waited longer than this for the context to wake no longer belongs to its move. */
const STALE_MS = 500;

// eslint-disable-next-line compat/compat -- where it is missing, the optional chain gives undefined
const touched = (): boolean => navigator.userActivation?.hasBeenActive !== false;
const mayPlay = (): boolean => 'AudioContext' in window && touched() && !document.hidden;

function awake(): AudioContext {
  context ??= new AudioContext();
  // Safari has a further state, `interrupted`.
  if (context.state !== 'running') context.resume().catch(() => undefined);
  return context;
}

/** Silent until the first gesture, and where there is no Web Audio. */
export function playSound(sound: Sound, run = 0): void {
  if (!mayPlay()) return;
  const notes = NOTES[sound](Math.min(run, HIGHEST_STEP));
  const audio = awake();
  if (audio.state === 'running') return sing(audio, notes);
  // Notes given to a sleeping context would all sound at once when it wakes, so only the latest is kept.
  const asked = performance.now();
  audio.onstatechange = (): void => {
    audio.onstatechange = null;
    if (audio.state === 'running' && performance.now() - asked < STALE_MS) sing(audio, notes);
  };
}

/** `wanted` says whether sound is on. */
export function prepareSound(wanted: () => boolean): void {
  // A first context holds the page while Chromium starts its audio service. This starts it in the background,
  // and asks for no permission.
  if (wanted()) void navigator.mediaDevices?.enumerateDevices().catch(() => undefined);
  // iOS wakes a context only inside one of these, and sounds are played later, after the paint.
  for (const gesture of ['touchend', 'click', 'keydown']) {
    addEventListener(gesture, () => wanted() && mayPlay() && awake(), true);
  }
  // After another app, iOS can leave a context that claims to run and is silent. A new one is not.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) return;
    context?.close().catch(() => undefined);
    context = undefined;
  });
}

export function vibrate(pulses: readonly number[]): void {
  // Chromium logs an error for a vibration before the first whole tap.
  if (touched()) navigator.vibrate?.([...pulses]);
}
