/** Takes in what earlier releases stored, now or in a tab that is still open. Their records are left as they are. */
import * as v from 'valibot';
import { Count, parseJson } from '../../progress/schemas';
import { fingerprint } from '../../progress/values';
import { orReport } from '../page/late';
import type { App } from '../state';
import { dispatch } from '../update';
import { FORMAT } from './layer';
import { save } from './saving';

const OLD_KEY = /^(settings|last|(stats|game|daily):[a-z]+|2:head|2:[\w-]+:.+)$/;
const TAKEN = `${FORMAT}taken`;

const TakenSchema = v.fallback(
  v.object({
    /** The fingerprints of the records taken in. */
    prints: v.array(v.string()),
    /** The sets of version 2 that have been seen in use. */
    sets: v.array(v.string()),
    /** For each record of results, its latest stamp. */
    latest: v.record(v.string(), Count),
  }),
  { prints: [], sets: [], latest: {} },
);

export async function takeInOldRecords(app: App): Promise<void> {
  const { storage } = app;
  const { shelf } = storage;
  const oldTexts = (): Map<string, string> =>
    new Map(shelf.names('').flatMap((key) => (OLD_KEY.test(key) ? [[key, shelf.get(key) ?? '']] : [])));
  const readTaken = (): v.InferOutput<typeof TakenSchema> =>
    v.parse(TakenSchema, parseJson(shelf.get(TAKEN) ?? ''));

  const found = oldTexts();
  const { prints } = readTaken();
  const isNew = ([key, text]: [string, string]): boolean =>
    storage.takenIn.get(key) !== text && !prints.includes(fingerprint(key + text));
  if (![...found].some(isNew)) return void (storage.takenIn = found);
  const released = await orReport(app, import('../../progress/released/stored'));
  if (!released) return;

  save(app);
  const texts = oldTexts();
  const known = app.store.getState().progress;
  const { progress, aside, damaged, taken } = released.readStored(
    texts,
    readTaken(),
    known,
    storage.head.cleared > 0,
  );
  for (const key of damaged) shelf.noteDamaged(key, texts.get(key)!);
  dispatch(app, { kind: 'records', records: progress });
  const layers = aside.map((old) => storage.newLayer('own').add(old.progress));
  const older = aside.map(({ by }, at) => ({ by, layer: layers[at]!.name }));
  const isKept =
    layers.length === 0 ||
    storage.rearrange({ ...storage.head, aside: [...older, ...storage.head.aside] }, ...layers);
  save(app);
  try {
    if (isKept && !app.store.getState().unsaved) shelf.set(TAKEN, JSON.stringify(taken));
  } catch {
    // They are then taken in again, which counts nothing twice.
  }
}
