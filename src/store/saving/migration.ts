/** Notices what earlier releases have stored, now or in a tab that is still open. The reader is fetched only then. */
import * as v from 'valibot';
import { Count, parseJson } from '../../progress/schemas';
import { fingerprint } from '../../progress/values';
import { orReport } from '../page/late';
import type { App } from '../state';
import { FORMAT } from './layer';
import type { Shelf } from './shelf';

const OLD_KEY = /^(settings|last|(stats|game|daily):[a-z]+|2:head|2:[\w-]+:.+)$/;
export const TAKEN = `${FORMAT}taken`;

const Texts = v.fallback(v.array(v.string()), []);
const TakenSchema = v.object({
  /** The fingerprints of the records taken in. */
  prints: Texts,
  /** Of those taken in while progress stood cleared, and so without their earlier results. */
  partly: Texts,
  /** The sets of version 2 that have been seen in use. */
  sets: Texts,
  /** For each record of results, its latest stamp. */
  latest: v.fallback(v.record(v.string(), Count), {}),
});

export const readTaken = (shelf: Shelf): v.InferOutput<typeof TakenSchema> =>
  v.parse(TakenSchema, Object(parseJson(shelf.get(TAKEN) ?? '')));

export const oldTexts = (shelf: Shelf): Map<string, string> =>
  new Map(shelf.names('').flatMap((key) => (OLD_KEY.test(key) ? [[key, shelf.get(key) ?? '']] : [])));

export async function takeInOldRecords(app: App): Promise<void> {
  const { storage } = app;
  const found = oldTexts(storage.shelf);
  const { prints, partly } = readTaken(storage.shelf);
  const done = storage.head.cleared > 0 ? [...prints, ...partly] : prints;
  const isNew = ([key, text]: [string, string]): boolean =>
    storage.takenIn.get(key) !== text && !done.includes(fingerprint(key + text));
  if ([...found].some(isNew)) (await orReport(app, import('./takeIn')))?.takeIn(app);
  else storage.takenIn = found;
}
