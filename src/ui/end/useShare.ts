import { useState } from 'react';
import { formatLink } from '../../notation/link';
import { shareText } from '../../text/shareText';
import { fullLink, share, type Shared } from '../../platform/share';
import { useApp } from '../context';

/** What came of sharing the game at the table, for the button's label, and the action. */
export function useShare(): [Shared, () => void] {
  const app = useApp();
  const [shared, setShared] = useState<Shared>('shared');
  function start(): void {
    const { attempt } = app.store.getState();
    void share(shareText(attempt), fullLink(formatLink(attempt.game, attempt.source))).then(setShared);
  }
  return [shared, start];
}
