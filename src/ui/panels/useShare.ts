import { useState } from 'react';
import { formatLink } from '../../notation/link';
import { shareText } from '../../text/shareText';
import { fullLink, share, type Shared } from '../../platform/share';
import { useApp } from '../context';

const LABELS: Record<Shared, string> = { shared: 'Share', copied: 'Link copied', failed: 'Could not copy' };

/** The label of a share button, which says what came of it, and its action. */
export function useShare(): [string, () => void] {
  const app = useApp();
  const [shared, setShared] = useState<Shared>('shared');
  function start(): void {
    const { attempt } = app.store.getState();
    void share(shareText(attempt), fullLink(formatLink(attempt.game, attempt.source))).then(setShared);
  }
  return [LABELS[shared], start];
}
