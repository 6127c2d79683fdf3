import { useState } from 'react';
import { gameOf } from '../../game/attempt';
import { formatLink } from '../../game/link';
import { shareText } from '../../game/shareText';
import { fullLink, share, type Shared } from '../../platform/share';
import { useApp } from '../context';

const LABELS: Record<Shared, string> = { shared: 'Share', copied: 'Link copied', failed: 'Could not copy' };

/** The label of a share button, which says what came of it, and its action. */
export function useShare(): [string, () => void] {
  const app = useApp();
  const [shared, setShared] = useState<Shared>('shared');
  function start(): void {
    const { attempt } = app.store.getState().seat;
    void share(shareText(attempt), fullLink(formatLink(gameOf(attempt).id, attempt.source))).then(setShared);
  }
  return [LABELS[shared], start];
}
