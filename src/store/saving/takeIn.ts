/** Merges the records of earlier releases into progress, and leaves them as they are. */
import { readStored } from '../../progress/released/stored';
import type { App } from '../state';
import { addRecords } from '../update';
import { TAKEN, oldTexts, readTaken } from './migration';
import { save } from './saving';
import { succeeds } from './shelf';

export function takeIn(app: App): void {
  const { storage, store } = app;
  const { shelf } = storage;
  save(app);
  const texts = oldTexts(shelf);
  const { progress, aside, damaged, taken, asidePrints } = readStored(
    texts,
    readTaken(shelf),
    store.getState().progress,
    storage.head.cleared > 0,
  );
  for (const key of damaged) shelf.noteDamaged(key, texts.get(key)!);
  addRecords(app, progress);
  save(app);
  // What is not noted is taken in again, which counts nothing twice.
  if (store.getState().unsaved || !succeeds(() => shelf.set(TAKEN, JSON.stringify(taken)))) return;

  const layers = aside.map((old) => storage.newLayer('own').add(old.progress));
  const older = aside.map(({ by }, at) => ({ by, layer: layers[at]!.name }));
  const head = { ...storage.head, aside: [...older, ...storage.head.aside] };
  if (layers.length > 0 && !storage.rearrange(head, ...layers)) return;
  succeeds(() => shelf.set(TAKEN, JSON.stringify({ ...taken, prints: [...taken.prints, ...asidePrints] })));
  save(app);
}
