/** What a page opens on: first the cards, then what lies over them. Nothing else decides that. */
import { parseLink, type Link } from '../notation/link';
import type { Address } from '../platform/platform';
import { lastPlayed } from '../progress/find';
import { contestKey, contestOf } from '../progress/rivals/results';
import type { SavedAttempt } from '../progress/savedAttempt';
import { wayOf } from '../progress/ways';
import { openToday, showsOldWin } from './game/daily';
import { openLink } from './game/links';
import { restore } from './game/open';
import { receiveProgress } from './page/events';
import { orReport } from './page/late';
import { openWithResults } from './rivals/rivals';
import { readRest } from './saving/saving';
import type { App, DialogName } from './state';
import { dispatch, openDialog, show } from './update';

/** Puts an attempt on the table as it was left. That is no play, and changes nothing stored. */
function resume(app: App, saved: SavedAttempt | undefined): boolean {
  const attempt = restore(app, saved);
  if (attempt) show(app, { attempt, progress: app.store.getState().progress });
  return !!attempt;
}

/** Whether `shown` could be resumed. If not, the attempt last played is. */
function resumeShown(app: App, shown: string | null): boolean {
  const saved = shown === null ? undefined : app.store.getState().progress.attempt[shown];
  const resumed = resume(app, saved);
  // A daily may have to give way to today's, and a new deal offers the one that it replaced.
  const needsAll = !resumed || wayOf(saved!).date || saved!.givenUp;
  // Otherwise only the results on its cards are needed, since rivals take room above the table.
  const contest = contestKey(contestOf(app.store.getState().attempt));
  readRest(app, needsAll ? 'all' : (name) => name.includes(`:${contest}`));
  const last = (): SavedAttempt | undefined => lastPlayed(app.store.getState().progress);
  while (!resumed && last() && !resume(app, last()));
  return resumed;
}

/** `shown` is the attempt that the address stands for, if that is known without reading the others. */
export async function openAddress(app: App, address: Address, shown: string | null): Promise<void> {
  const { query, dialog, received, rivals } = address;
  // After a reload the query only repeats what is on the table.
  const link: Link = resumeShown(app, shown) ? {} : parseLink(query);
  const namesCards = link.game || (link.today && link.today.ask !== 'all');
  if (!namesCards && showsOldWin(app)) await openToday(app);
  await (rivals ? openWithResults(app, query, rivals) : openLink(app, link));
  const { attempt, progress, searching } = app.store.getState();
  if (!(attempt.id in progress.attempt) && !searching) dispatch(app, { kind: 'open', attempt });
  // The page opens on a game already dealt: nothing is announced or animated.
  app.store.setState({ event: null });
  app.tellCoach({ kind: 'opened', before: null });

  if (received) receiveProgress(app, received);
  else if (new URLSearchParams(query).has('solve'))
    void orReport(app, import('./solve/solve'), query).then((solve) => solve?.openSolveLink(app, query));
  else if (link.today?.ask === 'all') openDialog(app, 'daily');
  else if (dialog) openDialog(app, dialog as DialogName);
}
