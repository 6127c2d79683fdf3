import { useEffect, useState, type ReactElement } from 'react';
import { useApp } from '../context';
import { feedbackOf } from '../feedback';

export function Announcer(): ReactElement {
  const { store, platform } = useApp();
  // A new node for each event, so that the same words twice running are read twice.
  const [said, setSaid] = useState({ text: '', count: 0 });
  useEffect(
    () =>
      store.subscribe((state, before) => {
        if (state.event === before.event) return;
        const [sound, text] = feedbackOf(state);
        if (sound && state.settings.sound) platform.play(sound);
        if (text) setSaid(({ count }) => ({ text, count: count + 1 }));
      }),
    [store, platform],
  );
  return (
    <div className="unseen" aria-live="polite">
      {said.text && <p key={said.count}>{said.text}</p>}
    </div>
  );
}
