/** Taking in the results that a link holds, and removing a rival. */
import { findLink, parseLink } from '../../notation/link';
import { outcomeNow } from '../../progress/attempt';
import { progressOf, type Progress } from '../../progress/progress';
import { rivalKey, type Player, type Signed } from '../../progress/records/rivals';
import { readResults } from '../../progress/rivals/link';
import { attemptsAt, contestKey, contestOf } from '../../progress/rivals/results';
import { myStanding, playersIn } from '../../progress/rivals/standings';
import { hasWon } from '../../progress/savedAttempt';
import { isEqual } from '../../progress/values';
import { openLink } from '../game/links';
import { openSaved } from '../game/open';
import { reportLoadFailure } from '../page/late';
import { notify } from '../page/notices';
import type { App } from '../state';
import { addRecords, closeOverlays, openDialog } from '../update';
import { keepResults, standingsAtTable } from './own';

/** Puts these results in place, whether or not they were once removed. */
function admit(app: App, results: readonly (readonly [key: string, Signed])[]): void {
  const { rival } = app.store.getState().progress;
  const records = results.map(
    ([key, signed]) => [`rival:${key}`, { removals: rival[key]?.removals ?? 0, signed }] as const,
  );
  addRecords(app, progressOf(records));
}

/** For one who has won these cards: the end of that game or, failing that, the standings by themselves. */
function showStandings(app: App): void {
  const state = app.store.getState();
  const { attempt, progress } = state;
  if (!myStanding(standingsAtTable(state))?.result.won || outcomeNow(attempt) !== 'playing') return;
  const won = attemptsAt(progress, contestOf(attempt)).find(
    (each) => hasWon(each) && each.play.outcome === 'won' && isEqual(each.source, attempt.source),
  );
  // A further try that is under way keeps the table.
  if (attempt.started || !openSaved(app, won)) openDialog(app, 'rivals');
}

/** For the cards at the table. */
export function receiveResults(app: App, fragment: string): void {
  const contest = contestOf(app.store.getState().attempt);
  const read = readResults(fragment, contest);
  closeOverlays(app);
  if (!read.ok) return notify(app, { code: 'bad-results', fault: read.error });
  admit(
    app,
    read.value.map((signed) => [rivalKey(contestKey(contest), signed.player), signed]),
  );
  keepResults(app, contest);
  showStandings(app);
}

/** Where the cards did not load, the results wait in the notice's offer to try again. */
export async function openWithResults(app: App, query: string, fragment: string): Promise<void> {
  const opening = await openLink(app, parseLink(query));
  if (opening === 'unloaded') reportLoadFailure(app, query + fragment);
  if (opening === 'opened') receiveResults(app, fragment);
}

/** An installed game on iOS is never handed a link. False if `text` holds none to any cards. */
export function openPasted(app: App, text: string): boolean {
  const { query = '', rivals } = findLink(text) ?? {};
  const link = parseLink(query);
  if (!link.source && !link.today && !link.fault) return false;
  closeOverlays(app);
  void (rivals ? openWithResults(app, query, rivals) : openLink(app, link));
  return true;
}

/** Their name and results go, and no merge brings those results back. It gives the way to undo that. */
export function removeRival(app: App, player: Player): () => void {
  const { rival, me } = app.store.getState().progress;
  const known = playersIn(rival, me);
  const theirs = Object.entries(rival).flatMap(([key, { signed }]) =>
    signed && known(signed.player) === known(player) ? [[key, signed] as const] : [],
  );
  const removed: Progress['rival'] = Object.fromEntries(
    theirs.map(([key]) => [key, { removals: rival[key]!.removals + 1, signed: null }]),
  );
  addRecords(app, { rival: removed });
  return () => admit(app, theirs);
}
