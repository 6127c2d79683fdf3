/** The one way to load a file that the first move does not need. */
import { lateText } from '../text/en/late';
import { textOf } from '../text/language';
import { notify } from './notices';
import { setOverlay } from './overlay';
import type { App } from './state';

/**
 * Says that a file did not come, and offers `retry`. Whatever lies over the table is put away meanwhile,
 * so that the message can be seen and the game goes on.
 */
export function reportLoadFailure(app: App, retry: () => void): void {
  const { dialog, viewer } = app.store.getState();
  const text = textOf(lateText);
  setOverlay(app, { dialog: null, viewer: null });
  const run = (): void => {
    setOverlay(app, { dialog, viewer });
    retry();
  };
  notify(app, { text: text.failed, action: { label: text.retry, run } });
}

/** Hands the file to `use`: now, or when a retry has brought it. Never rejects for want of the file. */
export async function withLate<T>(
  app: App,
  load: () => Promise<T>,
  use: (file: T) => unknown,
  isRetry = false,
): Promise<void> {
  const loaded = await app.platform.load(load).then(
    (file) => ({ file }),
    () => null,
  );
  if (loaded) return void (await use(loaded.file));
  reportLoadFailure(app, () => void withLate(app, load, use, true));
  // Some browsers never ask twice for a script, and a new release takes the old one's files away.
  if (isRetry) app.platform.reload();
}
