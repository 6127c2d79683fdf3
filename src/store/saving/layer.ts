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
import type { Shelf } from './shelf';

/** No earlier release has a key that begins so, and so their open tabs cannot touch these. */
export const FORMAT = '3:';

/** Which records to read: all, those that are about to be written, or those whose names pass a test. */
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

  add(news: Partial<Progress>): this {
    this.progress = mergeProgress(this.progress, news);
    return this;
  }

  private changed(): [name: string, value: unknown][] {
    return [...recordsOf(beyond(this.progress, this.written ?? NO_PROGRESS))].filter(
      ([name, value]) => this.stored.get(name)?.value !== value,
    );
  }

  private namesIn(scope: Scope): string[] {
    if (scope === 'changed') return this.changed().map(([name]) => name);
    const all = [...new Set([...this.shelf.names(this.keyOf('')), ...this.stored.keys()])];
    return scope === 'all' ? all : all.filter(scope);
  }

  /** Takes in, and returns, the records that are not as this tab last read or wrote them. */
  read(scope: Scope): Progress {
    const found = new Map<string, unknown>();
    for (const name of this.namesIn(scope)) {
      const text = this.shelf.get(this.keyOf(name));
      if (text === (this.stored.get(name)?.text ?? null)) continue;
      this.written = null;
      this.stored.delete(name);
      if (text === null) continue;
      const data = parseJson(text);
      if (isOfLaterRelease(name, data)) continue;
      const { value, damaged } = readRecord(name, data, text);
      if (damaged) this.shelf.noteDamaged(name, text);
      if (value !== null) found.set(name, value);
      this.stored.set(name, { text, value: damaged ? undefined : value });
    }
    const changes = progressOf(found);
    this.add(changes);
    return changes;
  }

  /** Writes what differs from storage as last read. Throws at the first refusal. */
  write(): void {
    this.shelf.copyDamaged();
    const mayBeGone = this.written ? recordsOf(beyond(this.written, this.progress)) : this.stored;
    for (const name of mayBeGone.keys()) {
      const record = typeOfRecord(name);
      if (Object.hasOwn(this.progress[record.name], record.key)) continue;
      this.shelf.set(this.keyOf(name), null);
      this.stored.delete(name);
    }
    for (const [name, value] of this.changed()) {
      const last = this.stored.get(name);
      const text = last && isEqual(last.value, value) ? last.text : JSON.stringify(value);
      if (text !== last?.text) this.shelf.set(this.keyOf(name), text);
      this.stored.set(name, { text, value });
    }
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
