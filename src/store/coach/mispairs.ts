import { notify } from '../page/notices';
import type { App } from '../state';
import { addRecords, changeSettings } from '../update';

/** In one game. A few are only a change of mind. */
const MISPAIRS = 4;
const EASIER = { pack: 'plain', courtValues: true, lightPartners: true } as const;

/** Counts the pairs that do not match, and offers cards that are easier to read, once. */
export function createMispairs(app: App): () => void {
  let seen = { id: '', count: 0 };
  return () => {
    const { attempt, progress, settings } = app.store.getState();
    seen = { id: attempt.id, count: seen.id === attempt.id ? seen.count + 1 : 1 };
    const hasBoth = settings.pack === EASIER.pack && settings.lightPartners;
    if (seen.count < MISPAIRS || hasBoth || progress.learnt.easierCards) return;
    addRecords(app, { learnt: { easierCards: 1 } });
    notify(app, { code: 'mispairing', action: () => changeSettings(app, EASIER) });
  };
}
