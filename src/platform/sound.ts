import type { Sound } from './platform';

/** Pitch in Hz, start and length in seconds, loudness. A pitch of 0 is the hiss of a sliding card. */
type Note = readonly [pitch: number, start: number, length: number, gain: number];

const run = (pitches: number[], gap: number, length: number, gain: number): Note[] =>
  pitches.map((pitch, index) => [pitch, index * gap, length, gain]);

const NOTES: Record<Sound, readonly Note[]> = {
  pick: run([587], 0, 0.06, 0.05),
  refuse: run([165, 147], 0.07, 0.09, 0.09),
  turn: run([0], 0, 0.08, 0.12),
  redeal: run([0, 0, 0, 0], 0.05, 0.07, 0.1),
  deal: run([0, 0, 0, 0, 0, 0, 0], 0.065, 0.05, 0.09),
  pair: run([587, 880], 0.07, 0.22, 0.07),
  king: run([587, 740, 1175], 0.055, 0.26, 0.06),
  undo: run([494, 392], 0.05, 0.09, 0.05),
  hint: run([988], 0, 0.25, 0.035),
  win: run([587, 622, 740, 784, 880, 1175], 0.11, 0.55, 0.07),
  stuck: run([392, 311, 294], 0.16, 0.4, 0.06),
};

let context: AudioContext | undefined;
let hiss: AudioBuffer | undefined;

function voice(audio: AudioContext, pitch: number): [AudioScheduledSourceNode, AudioNode] {
  if (pitch > 0) {
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency: pitch });
    return [tone, tone];
  }
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
    hiss.copyToChannel(
      hiss.getChannelData(0).map(() => Math.random() * 2 - 1),
      0,
    );
  }
  const noise = new AudioBufferSourceNode(audio, { buffer: hiss });
  return [noise, noise.connect(new BiquadFilterNode(audio, { type: 'bandpass', frequency: 2400 }))];
}

function sing(audio: AudioContext, sound: Sound): void {
  for (const [pitch, start, length, gain] of NOTES[sound]) {
    const at = audio.currentTime + start;
    const [source, output] = voice(audio, pitch);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(gain, at + 0.008)
      .exponentialRampToValueAtTime(0.0005, at + length);
    output.connect(envelope).connect(audio.destination);
    source.onended = (): void => envelope.disconnect();
    source.start(at);
    source.stop(at + length);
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
export function playSound(sound: Sound): void {
  if (!mayPlay()) return;
  const audio = awake();
  if (audio.state === 'running') return sing(audio, sound);
  // Notes given to a sleeping context would all sound at once when it wakes, so only the latest is kept.
  const asked = performance.now();
  audio.onstatechange = (): void => {
    audio.onstatechange = null;
    if (audio.state === 'running' && performance.now() - asked < STALE_MS) sing(audio, sound);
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
