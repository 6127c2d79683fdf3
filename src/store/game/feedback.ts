/** What each event sounds and feels like. */
import { rowsHeld } from '../../engine/position';
import type { Sound, Speaker } from '../../platform/platform';
import { current, seek } from '../../play/history';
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
  row: [12, 60, 12],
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
  if (move.kind !== 'remove') return move.kind;
  const before = current(seek(attempt.history, event.from));
  if (rowsHeld(current(attempt.history)).length < rowsHeld(before).length) return 'row';
  return move.cards.length > 1 ? 'pair' : 'king';
}

/** How many removals in a row led up to this event. */
function runBefore(event: TableEvent, { attempt }: State): number {
  if (event.kind !== 'played') return 0;
  let run = 0;
  while (attempt.history.steps[event.from - run - 1]?.move.kind === 'remove') run++;
  return run;
}

export function startFeedback({ store, platform }: App, speaker: Speaker): void {
  store.subscribe((state, before) => {
    const { event } = state;
    if (!event || event === before.event) return;
    platform.afterPaint(() => {
      const sound = soundOf(event, state);
      if (state.settings.sound) speaker.play(sound, runBefore(event, state));
      if (state.settings.vibration && PULSES[sound]) speaker.vibrate(PULSES[sound]);
    });
  });
}
