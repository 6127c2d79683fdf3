/** Progress in storage that may be damaged, full, missing or changed by another tab. See `docs/storage.md`. */
import * as v from 'valibot';
import type { KeyValue, Platform } from '../../platform/platform';
import { lastPlayed } from '../../progress/find';
import { nextStamp, type Progress } from '../../progress/progress';
import { progressOf, readStored, recordsOf, unwrap, wrap } from '../../progress/saveFormat';
import { Count, Id } from '../../progress/schemas';
import { isEqual } from '../../progress/values';

export const PREFIX = 'pyramid-solitaire:';
export const ASIDE = `${PREFIX}aside:`;
/** Version 1 has no key that begins so, and so a tab of that release cannot touch these. */
export const OWN = `${PREFIX}2:`;
const HEAD = `${OWN}head`;
/** The id of the attempt last played, so that the page can open before it has read the others. */
const LAST = `${OWN}last`;

/**
 * Which set of records is in use. An import or a reset writes a whole new set and then this one key, so it
 * happens wholly or not at all, and pointing back undoes it.
 */
const HeadSchema = v.object({
  set: Id,
  device: Id,
  /** The steps that can be undone, newest first. `devices` are those that have counted here since the step. */
  previous: v.array(
    v.object({ set: Id, by: v.picklist(['merge', 'replace', 'reset']), at: Count, devices: v.array(Id) }),
  ),
});
export type Head = v.InferOutput<typeof HeadSchema>;

export const newId = (platform: Pick<Platform, 'random'>): string =>
  Math.floor(platform.random() * 2 ** 53).toString(36);

/** A stored text, and what stands for it. A damaged one is copied aside before it is overwritten. */
interface Known {
  readonly text: string;
  value: unknown;
  damaged: boolean;
}

export class Storage {
  head: Head;
  private readonly keyValue: KeyValue;
  private known = new Map<string, Known>();
  private knownSet = '';
  private readonly uncopied = new Map<string, string>();
  private headText: string | null = null;
  /** How many damaged records have been found and not yet reported. */
  unreported = 0;
  /** All with an earlier stamp has been stored. */
  savedUntil = 0;

  constructor(platform: Pick<Platform, 'storage' | 'random'>) {
    this.keyValue = platform.storage;
    this.head = { set: '0', device: newId(platform), previous: [] };
  }

  /** The texts under the keys that begin so, by the rest of their keys. None where storage is blocked. */
  texts(prefix: string, wanted: (name: string) => boolean = () => true): Map<string, string> {
    try {
      const keys = this.keyValue
        .keys()
        .filter((key) => key.startsWith(prefix) && wanted(key.slice(prefix.length)));
      return new Map(keys.map((key) => [key.slice(prefix.length), this.keyValue.get(key) ?? '']));
    } catch {
      return new Map();
    }
  }

  private text(key: string): string | null {
    try {
      return this.keyValue.get(key);
    } catch {
      return null;
    }
  }

  lastPlayed(): string | null {
    return this.text(LAST);
  }

  private readHead(): void {
    const text = this.text(HEAD);
    if (text !== null && text === this.headText) return;
    const head = v.safeParse(HeadSchema, unwrap(text ?? ''));
    // Without a head, the set that holds most is the best guess.
    this.head = head.success ? head.output : { ...this.head, set: this.largestSet(), previous: [] };
    this.headText = head.success ? text : null;
  }

  private largestSet(): string {
    const sets = [...this.texts(OWN).keys()]
      .filter((key) => key.includes(':'))
      .map((key) => key.split(':')[0]!);
    const size = (set: string): number => sets.filter((other) => other === set).length;
    return [...new Set(sets)].sort((a, b) => size(b) - size(a))[0] ?? this.head.set;
  }

  /** The records that are not as this tab last read or wrote them: all, at first and in another set. */
  readChanges(wanted?: (name: string) => boolean): Progress {
    this.readHead();
    const before = this.knownSet === this.head.set ? this.known : new Map<string, Known>();
    const changes = new Map<string, unknown>();
    this.known = new Map();
    this.knownSet = this.head.set;
    for (const [name, text] of this.texts(`${OWN}${this.head.set}:`, wanted)) {
      const last = before.get(name);
      const record = last?.text === text ? last : { text, ...readStored(name, text) };
      if (record !== last && record.damaged) this.unreported++;
      if (record !== last && record.value) changes.set(name, record.value);
      this.known.set(name, record);
    }
    return progressOf(changes);
  }

  /** Makes storage, as last read, hold `progress`. Writes only what differs, and stops at the first refusal. */
  write(progress: Progress): boolean {
    const records = recordsOf(progress);
    try {
      if (this.headText === null) this.writeHead(this.head);
      for (const name of this.known.keys()) if (!records.has(name)) this.writeRecord(name, null);
      for (const [name, value] of records) this.writeRecord(name, value);
      const last = lastPlayed(progress)?.id;
      if (last && last !== this.text(LAST)) this.keyValue.set(LAST, last);
      this.savedUntil = nextStamp(progress, 0);
      return true;
    } catch {
      return false;
    }
  }

  private writeRecord(name: string, value: unknown): void {
    const last = this.known.get(name);
    if (last?.damaged) this.setAside(name, last.text);
    else if (last && isEqual(last.value, value)) return void (last.value = value);
    const key = `${OWN}${this.head.set}:${name}`;
    const text = wrap(value);
    if (value === null) this.keyValue.remove(key);
    else this.keyValue.set(key, text);
    if (value === null) this.known.delete(name);
    else this.known.set(name, { text, value, damaged: false });
  }

  /** Throws if storage refuses. */
  writeHead(head: Head): void {
    this.keyValue.set(HEAD, wrap(head));
    this.headText = wrap(head);
    this.head = head;
  }

  private setAside(name: string, text: string): void {
    const copies = this.texts(`${ASIDE}${name}:`);
    if ([...copies.values()].includes(text)) return;
    let copy = 1;
    while (copies.has(String(copy))) copy++;
    this.keyValue.set(`${ASIDE}${name}:${copy}`, text);
  }

  /** For a damaged record of version 1. Should there be no room for a copy, the record itself still stands. */
  keepDamaged(name: string, text: string): void {
    this.unreported++;
    try {
      this.setAside(name, text);
    } catch {
      this.uncopied.set(name, text);
    }
  }

  /** For a record that reads well but whose moves turn out to be illegal. */
  markDamaged(name: string): void {
    Object.assign(this.known.get(name) ?? {}, { value: null, damaged: true });
    this.unreported++;
  }

  /** Every text that was set aside, or that waits for room to be. */
  damagedTexts(): Record<string, string> {
    const waiting = [...this.known].flatMap(([name, { text, damaged }]) => (damaged ? [[name, text]] : []));
    return Object.fromEntries([...this.texts(ASIDE), ...this.uncopied, ...waiting]);
  }
}
