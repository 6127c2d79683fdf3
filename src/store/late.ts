/** The one way to load a file that the first move does not need. */
import type { Address } from '../platform/platform';
import { lateText } from '../text/en/late';
import { textOf } from '../text/language';
import { notify } from './notices';
import { setOverlay } from './overlay';
import { save } from './saving';
import type { App, State } from './state';

/**
 * Says that a file did not come, and offers `retry`. Whatever lies over the table is put away meanwhile,
 * so that the message can be seen and the game goes on. The retry brings back what lay there in the state given.
 */
function reportLoadFailure(app: App, { dialog, viewer, attempt }: State, retry: () => void): void {
  const text = textOf(lateText);
  setOverlay(app, { dialog: null, viewer: null });
  const run = (): void => {
    const isSameGame = app.store.getState().attempt.history === attempt.history;
    setOverlay(app, { dialog, viewer: isSameGame ? viewer : null });
    retry();
  };
  notify(app, { text: text.failed, action: { label: text.retry, run } });
}

/** Loads the page afresh, in the newest release. */
export function reloadPage(app: App, change: Partial<Address> = {}): void {
  save(app);
  // What storage has refused lives only in this page.
  if (!app.store.getState().unsaved) app.platform.reload(change);
}

/**
 * Hands the file to `use`: now, or when a retry has brought it. Never rejects for want of the file.
 * `link` is a query that leads to the same place as `use`.
 */
export function withLate<T>(
  app: App,
  load: () => Promise<T>,
  use: (file: T) => unknown,
  link?: string,
): Promise<void> {
  // Read now: another file's failure may put the dialog away before this one is known.
  const asking = app.store.getState();
  const ask = (isRetry: boolean): Promise<void> =>
    app.platform.load(load).then(
      async (file) => void (await use(file)),
      () => {
        // Some browsers never ask twice for a script, and a new release takes the old one's files away.
        if (isRetry) reloadPage(app, link ? { query: link, attempt: null } : { dialog: asking.dialog });
        reportLoadFailure(app, asking, () => void ask(true));
      },
    );
  return ask(false);
}

/**
 * The worker is asked at every move, so its failure is told once, and again only with a hint. It closes no
 * dialog: those that wait for an answer say so themselves.
 */
export function watchSolver(app: App): void {
  let told = false;
  app.solver.onFailure = (): void => {
    if (told && !app.store.getState().hint) return;
    told = true;
    const run = (): void => {
      told = false;
      reloadPage(app);
    };
    const text = textOf(lateText);
    notify(app, { text: text.noSolver, action: { label: text.retry, run } });
  };
}
