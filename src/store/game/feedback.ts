/** What each event sounds and feels like. */
import type { Sound, Speaker } from '../../platform/platform';
import { outcomeNow } from '../../progress/attempt';
import type { App, State, TableEvent } from '../state';

const SOUNDS: Record<Exclude<TableEvent['kind'], 'played'>, Sound> = {
  undone: 'undo',
  wentBack: 'undo',
  restarted: 'redeal',
  selected: 'pick',
  mismatch: 'pick',
  sound: 'pick',
  covered: 'refuse',
  dropped: 'refuse',
  noTurn: 'refuse',
  opened: 'deal',
  hint: 'hint',
};

/** Milliseconds on and off. Picks and turns come too often to be felt. */
const PULSES: Partial<Record<Sound, number[]>> = {
  pair: [12],
  king: [16],
  refuse: [8, 50, 8],
  win: [20, 70, 20, 70, 50],
  stuck: [40],
};

function soundOf(event: TableEvent, { attempt }: State): Sound {
  if (event.kind !== 'played') return SOUNDS[event.kind];
  const outcome = outcomeNow(attempt);
  if (outcome !== 'playing') return outcome === 'won' ? 'win' : 'stuck';
  const { move } = attempt.history.steps[event.from]!;
  if (move.kind === 'next') return 'deal';
  return move.kind !== 'remove' ? move.kind : move.cards.length > 1 ? 'pair' : 'king';
}

export function startFeedback({ store, platform }: App, speaker: Speaker): void {
  store.subscribe((state, before) => {
    if (!state.event || state.event === before.event) return;
    const sound = soundOf(state.event, state);
    platform.afterPaint(() => {
      if (state.settings.sound) speaker.play(sound);
      if (state.settings.vibration && PULSES[sound]) speaker.vibrate(PULSES[sound]);
    });
  });
}
