/** Takes in what the first release stored, now or in a tab that is still open. Its records are left as they are. */
import { unwrap } from '../../progress/saveFormat';
import { fingerprint } from '../../progress/values';
import { withLate } from '../page/late';
import { save } from './saving';
import type { App } from '../state';
import { PREFIX } from './storage';

const OLD_RECORD = /^(settings|last|(stats|game|daily):[a-z]+)$/;

function newTexts({ storage, store }: App): [name: string, text: string][] {
  const { migrated } = store.getState().progress;
  return [...storage.texts(PREFIX, (name) => OLD_RECORD.test(name))].filter(
    ([name, text]) => !(fingerprint(name + text) in migrated),
  );
}

export async function takeInOldRecords(app: App): Promise<void> {
  if (newTexts(app).length === 0) return;
  const load = (): Promise<typeof import('../../progress/version1/migrate')> =>
    import('../../progress/version1/migrate');
  await withLate(app, load, ({ migrate }) => {
    save(app);
    const texts = new Map(newTexts(app));
    const { progress } = app.store.getState();
    const old = migrate(new Map([...texts].map(([name, text]) => [name, unwrap(text, 1)])), progress);
    for (const name of old.damaged) app.storage.keepDamaged(name, texts.get(name)!);
    const migrated = Object.fromEntries([...texts].map(([name, text]) => [fingerprint(name + text), 1]));
    save(app, { ...old.progress, migrated });
  });
}
