/** What happens when a part of the game that loads late does not come. */
import type { Address } from '../../platform/platform';
import { save } from '../saving/saving';
import { NO_COACHING, type App } from '../state';
import { setOverlay } from '../update';
import { notify } from './notices';

/** Loads the page afresh, in the newest release. False if that cannot safely be done. */
export async function reloadPage(app: App, change: Partial<Address> = {}): Promise<boolean> {
  save(app);
  // What storage has refused lives only in this page.
  return !app.store.getState().unsaved && app.platform.reload(change);
}

/**
 * Puts away whatever lies over the table, so that the message can be seen and the game goes on. Trying again
 * reloads the page, because browsers remember a script that failed, and a new release takes the old one's
 * files away. It then opens `link`, or else the dialog that was wanted.
 */
export function reportLoadFailure(app: App, link?: string): void {
  const { dialog, notices } = app.store.getState();
  const place = link ? { query: link, attempt: null } : dialog ? { dialog } : {};
  const tell = (): void =>
    notify(app, {
      code: 'load-failed',
      action: () => void reloadPage(app, place).then((done) => done || tell()),
    });
  setOverlay(app, { ...NO_COACHING, dialog: null, viewer: null });
  // One that is standing may know what to open.
  if (link || dialog || !notices.some(({ code }) => code === 'load-failed')) tell();
}

/** For an `import()`: the file or, with a message, null. */
export const orReport = <T>(app: App, file: Promise<T>, link?: string): Promise<T | null> =>
  file.catch(() => (reportLoadFailure(app, link), null));

/**
 * The worker is asked at every move, so its failure is told once, and again only with a hint. It closes no
 * dialog: those that wait for an answer say so themselves.
 */
export function watchSolver(app: App): void {
  let told = false;
  function retry(): void {
    told = false;
    void reloadPage(app);
  }
  app.solver.onFailure = (): void => {
    if (told && !app.store.getState().hintWanted) return;
    told = true;
    notify(app, { code: 'no-solver', action: retry });
  };
}
