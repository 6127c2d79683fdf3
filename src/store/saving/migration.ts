/** Merges into progress what earlier releases have stored, and leaves their records as they are. */
import * as v from 'valibot';
import { parseJson } from '../../progress/schemas';
import { fingerprint } from '../../progress/values';
import { orReport } from '../page/late';
import type { App } from '../state';
import { addRecords } from '../update';
import { FORMAT } from './layer';
import { save } from './saving';
import { succeeds } from './shelf';

const OLD_KEY = /^(settings|last|(stats|game|daily):[a-z]+|2:head|2:[\w-]+:.+)$/;

/** The fingerprints of the records taken in, so that they are read once. */
const TAKEN = `${FORMAT}taken`;
const Taken = v.fallback(v.object({ prints: v.array(v.string()) }), { prints: [] });

/**
 * At start-up. Whether there was anything new; only then is the reader fetched. An old record holds running
 * totals, which would undo a reset, so none is taken in while one stands.
 */
export async function takeInOldRecords(app: App): Promise<boolean> {
  const { storage, store } = app;
  const { shelf } = storage;
  if (storage.head.cleared > 0) return false;
  const keys = shelf.names('').filter((key) => OLD_KEY.test(key));
  const texts = new Map(keys.map((key) => [key, shelf.get(key) ?? '']));
  const printOf = (key: string): string => fingerprint(key + texts.get(key));
  const taken = new Set(v.parse(Taken, parseJson(shelf.get(TAKEN) ?? '')).prints);
  const fresh = keys.filter((key) => !taken.has(printOf(key)));
  const reader = fresh.length > 0 && (await orReport(app, import('../../progress/released/stored')));
  if (!reader) return false;

  save(app);
  const { progress, aside, damaged, asideKeys } = reader.readStored(texts, fresh, store.getState().progress);
  for (const key of damaged) shelf.noteDamaged(key, texts.get(key)!);
  addRecords(app, progress);
  save(app);
  // What is not noted is taken in again, which counts nothing twice.
  if (store.getState().unsaved) return true;
  const layers = aside.map((old) => storage.newLayer('own').add(old.progress));
  const older = aside.map(({ by }, at) => ({ by, layer: layers[at]!.name }));
  const head = { ...storage.head, aside: [...older, ...storage.head.aside] };
  const hasRoom = layers.length === 0 || storage.rearrange(head, layers);
  const prints = keys.filter((key) => hasRoom || !asideKeys.includes(key)).map(printOf);
  succeeds(() => shelf.set(TAKEN, JSON.stringify({ prints })));
  save(app);
  return true;
}
