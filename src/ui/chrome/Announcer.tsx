import { useState, type ReactElement } from 'react';
import { useSelect } from '../context';

export function Announcer(): ReactElement {
  const cue = useSelect((state) => state.cue);
  // A new node for each cue, so that the same words twice running are read twice.
  const [said, setSaid] = useState({ cue, count: 0 });
  if (cue?.text && said.cue !== cue) setSaid({ cue, count: said.count + 1 });
  return (
    <div className="unseen" aria-live="polite">
      {said.cue && <p key={said.count}>{said.cue.text}</p>}
    </div>
  );
}
