/** The one way to load a file that the first move does not need. */
import type { Address } from '../../platform/platform';
import { notify } from './notices';
import { setOverlay } from './overlay';
import { save } from '../saving/saving';
import type { App, State } from '../state';

/** Whatever lies over the table is put away, so that the message can be seen and the game goes on. */
function reportLoadFailure(app: App, retry: () => void): void {
  // Files tend to fail together, and one notice stands for them all.
  const earlier = app.store.getState().notices.find(({ code }) => code === 'load-failed');
  const run = (): void => {
    earlier?.action?.();
    retry();
  };
  setOverlay(app, { dialog: null, viewer: null });
  notify(app, { code: 'load-failed', action: run });
}

function bringBackOverlay(app: App, { dialog, viewer, attempt }: State): void {
  if (dialog) setOverlay(app, { dialog });
  if (viewer && app.store.getState().attempt.history === attempt.history) setOverlay(app, { viewer });
}

/** Loads the page afresh, in the newest release. False if that cannot safely be done. */
export async function reloadPage(app: App, change: Partial<Address> = {}): Promise<boolean> {
  save(app);
  // What storage has refused lives only in this page.
  return !app.store.getState().unsaved && app.platform.reload(change);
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
  const asking = app.store.getState();
  const place = link ? { query: link, attempt: null } : asking.dialog ? { dialog: asking.dialog } : {};
  async function ask(isRetry: boolean): Promise<void> {
    const loaded = await app.platform.load(load).then(
      (file) => ({ file }),
      () => null,
    );
    if (loaded && isRetry) bringBackOverlay(app, asking);
    if (loaded) return void (await use(loaded.file));
    // Some browsers never ask twice for a script, and a new release takes the old one's files away.
    if (!isRetry || !(await reloadPage(app, place))) reportLoadFailure(app, () => void ask(true));
  }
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
      void reloadPage(app);
    };

    notify(app, { code: 'no-solver', action: run });
  };
}
