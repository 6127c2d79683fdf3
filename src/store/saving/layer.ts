/** One set of records in storage, which another tab may be writing too. */
import {
  NO_PROGRESS,
  beyond,
  filterProgress,
  isOfLaterRelease,
  mergeProgress,
  progressOf,
  readRecord,
  recordsOf,
  typeOfRecord,
  type Progress,
} from '../../progress/progress';
import { parseJson } from '../../progress/schemas';
import { isEqual } from '../../progress/values';
import { succeeds, type Shelf } from './shelf';

export const FORMAT = '3:';

/** Which records to read: all, those that are about to be written or were heard of, or those whose names pass a test. */
export type Scope = 'all' | 'changed' | ((name: string) => boolean);

interface Stored {
  readonly text: string;
  /** Undefined for a damaged text, so that it is always written over. */
  readonly value: unknown;
}

export class Layer {
  readonly name: string;
  /** What it is to hold. This tab forgets nothing that it has read, so a write that was buried is made again. */
  progress = NO_PROGRESS;
  private readonly shelf: Shelf;
  /** The records that another tab has written since they were read. */
  private readonly heard = new Set<string>();
  private readonly stored = new Map<string, Stored>();
  /** What storage held after the last write, until it is seen to differ. Most moves then look at one record. */
  private written: Progress | null = null;

  constructor(shelf: Shelf, name: string) {
    this.shelf = shelf;
    this.name = name;
  }

  private keyOf(record: string): string {
    return `${FORMAT}${this.name}:${record}`;
  }

  hear(key: string): void {
    if (key.startsWith(this.keyOf(''))) this.heard.add(key.slice(this.keyOf('').length));
  }

  add(...news: Partial<Progress>[]): this {
    this.progress = mergeProgress(this.progress, ...news);
    return this;
  }

  private changed(): [name: string, value: unknown][] {
    return [...recordsOf(beyond(this.progress, this.written ?? NO_PROGRESS))].filter(
      ([name, value]) => this.stored.get(name)?.value !== value,
    );
  }

  private namesIn(scope: Scope): string[] {
    if (scope === 'changed') return [...this.heard, ...this.changed().map(([name]) => name)];
    const all = [...new Set([...this.shelf.names(this.keyOf('')), ...this.stored.keys()])];
    return scope === 'all' ? all : all.filter(scope);
  }

  /** Takes in, and returns, the records that are not as this tab last read or wrote them. */
  read(scope: Scope): Progress {
    const found = new Map<string, unknown>();
    for (const name of this.namesIn(scope)) {
      this.heard.delete(name);
      const text = this.shelf.get(this.keyOf(name));
      if (text === (this.stored.get(name)?.text ?? null)) continue;
      this.written = null;
      this.stored.delete(name);
      if (text === null) continue;
      const { value, damaged } = readRecord(name, parseJson(text), text);
      if (damaged && isOfLaterRelease(name, parseJson(text))) continue;
      if (damaged) this.shelf.noteDamaged(name, text);
      if (value !== null) found.set(name, value);
      this.stored.set(name, { text, value: damaged ? undefined : value });
    }
    const changes = progressOf(found);
    this.add(changes);
    return changes;
  }

  /** Writes what differs from storage as last read. Throws, after the rest, if any was refused. */
  write(): void {
    this.shelf.copyDamaged();
    const mayBeGone = this.written ? recordsOf(beyond(this.written, this.progress)) : this.stored;
    for (const name of mayBeGone.keys()) {
      const record = typeOfRecord(name);
      if (Object.hasOwn(this.progress[record.name], record.key)) continue;
      this.shelf.set(this.keyOf(name), null);
      this.stored.delete(name);
    }
    const refused = this.changed().filter(([name, value]) => {
      const last = this.stored.get(name);
      const text = last && isEqual(last.value, value) ? last.text : JSON.stringify(value);
      const isStored = text === last?.text || succeeds(() => this.shelf.set(this.keyOf(name), text));
      if (isStored) this.stored.set(name, { text, value });
      return !isStored;
    });
    if (refused.length > 0) throw new Error('Storage refused a record');
    this.written = this.progress;
  }

  /** For a record that reads well, but turns out to be unsound. */
  discard(record: string): void {
    const { name: type, key } = typeOfRecord(record);
    const text = this.stored.get(record)?.text;
    if (text !== undefined) this.shelf.noteDamaged(record, text);
    this.progress = filterProgress(this.progress, (_, __, name, each) => name !== type || each !== key);
  }
}
