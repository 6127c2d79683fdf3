// @vitest-environment jsdom
import { beforeEach, expect, test, vi } from 'vitest';

let contexts, started, sound;

beforeEach(async () => {
  [contexts, started] = [[], []];
  class Node {
    gain = new Proxy({}, { get: (_, __, self) => () => self });
    frequency = this.gain;
    connect = (next) => next;
    constructor(_, options) {
      this.options = options;
    }
    start = () => started.push(this);
    stop() {}
  }
  class Context {
    state = 'suspended';
    currentTime = 3;
    createBuffer = () => ({ getChannelData: () => [], copyToChannel() {} });
    resume = vi.fn(async () => {});
    close = async () => (this.state = 'closed');
    constructor() {
      contexts.push(this);
    }
    wake() {
      this.state = 'running';
      this.onstatechange?.();
    }
  }
  vi.stubGlobal('AudioContext', Context);
  for (const name of ['OscillatorNode', 'GainNode', 'BiquadFilterNode', 'AudioBufferSourceNode'])
    vi.stubGlobal(name, Node);
  vi.resetModules();
  sound = await import('../../src/platform/sound');
});

test('the latest sound asked of a sleeping context is played when it wakes', () => {
  sound.playSound('win');
  sound.playSound('pick');
  expect(started).toHaveLength(0);
  contexts[0].wake();
  expect(started).toHaveLength(1);
});

test('a tap wakes an interrupted context, and after another app there is a new one', () => {
  sound.prepareSound(() => true);
  dispatchEvent(new Event('touchend'));
  contexts[0].state = 'interrupted';
  dispatchEvent(new Event('touchend'));
  expect(contexts[0].resume).toHaveBeenCalledTimes(2);
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  document.dispatchEvent(new Event('visibilitychange'));
  hidden.mockRestore();
  dispatchEvent(new Event('touchend'));
  expect(contexts.map(({ state }) => state)).toEqual(['closed', 'suspended']);
});

test('each pair of a run sounds higher than the one before, up to a limit', () => {
  sound.playSound('pick');
  contexts[0].wake();
  for (const run of [0, 1, 2, 3, 8, 20]) sound.playSound('pair', run);
  const pitches = started.flatMap(({ options }) => options.frequency ?? []);
  expect(pitches.slice(1).map((pitch, at) => Math.sign(pitch - pitches[at]))).toEqual([1, 1, 1, 1, 0]);
});
