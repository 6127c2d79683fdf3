/** Versioned records over storage that may be damaged, full or missing. See `docs/storage.md`. */
import { VERSION, type RecordType } from '../game/saveFormat';
import type { KeyValue } from '../platform/platform';

const PREFIX = 'pyramid-solitaire:';
const NOT_SAVING = 'Progress is not being saved: this browser’s storage is full or blocked.';

export interface Records {
  /** Gives the same object for as long as the stored text is the same. */
  read<T>(type: RecordType<T>): T | null;
  /** Null removes the record. Returns whether it reached storage. */
  write<T>(type: RecordType<T>, value: T | null): boolean;
}

export function createRecords(storage: KeyValue, notify: (message: string) => void): Records {
  /** The value that stands for each stored text. After a failed write it is newer than that text. */
  const known = new Map<string, { text: string | null; value: unknown }>();
  /** Records whose usual key holds something that must not be overwritten. */
  const displaced = new Set<string>();
  let warned = false;

  function attempt<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch {
      if (!warned) notify(NOT_SAVING);
      warned = true;
      return undefined;
    }
  }

  const keyOf = ({ key }: RecordType<unknown>): string =>
    PREFIX + key + (displaced.has(key) ? `:v${VERSION}` : '');
  const textOf = (type: RecordType<unknown>): string | null =>
    attempt(() => storage.get(keyOf(type))) ?? null;

  function setAside(type: RecordType<unknown>, text: string): void {
    const moved = attempt(() => {
      let copy = 1;
      while (storage.get(`${PREFIX}aside:${type.key}:${copy}`) !== null) copy++;
      storage.set(`${PREFIX}aside:${type.key}:${copy}`, text);
      storage.remove(keyOf(type));
      return true;
    });
    if (!moved) displaced.add(type.key);
    notify(`A damaged record was set aside: ${type.title}. All else is as you left it.`);
  }

  function decode<T>(type: RecordType<T>, text: string): T | 'newer' | 'damaged' {
    try {
      const { version, data } = JSON.parse(text) as { version: unknown; data: unknown };
      if (version === VERSION) return type.decode(data);
      return typeof version === 'number' && version > VERSION && !displaced.has(type.key)
        ? 'newer'
        : 'damaged';
    } catch {
      return 'damaged';
    }
  }

  function read<T>(type: RecordType<T>): T | null {
    const text = textOf(type);
    const last = known.get(type.key);
    if (last?.text === text) return last.value as T | null;
    const value = text === null ? null : decode(type, text);
    if (value === 'newer') {
      // It stays where the newer release will look for it.
      displaced.add(type.key);
      if (textOf(type) === null) notify(`A record from a newer release was set aside: ${type.title}.`);
      return read(type);
    }
    if (value === 'damaged') setAside(type, text!);
    known.set(type.key, value === 'damaged' ? { text: textOf(type), value: null } : { text, value });
    return value === 'damaged' ? null : value;
  }

  function write<T>(type: RecordType<T>, value: T | null): boolean {
    read(type);
    const text = value === null ? null : JSON.stringify({ version: VERSION, data: type.encode(value) });
    const saved = attempt(() => {
      if (text === null) storage.remove(keyOf(type));
      else storage.set(keyOf(type), text);
      return true;
    });
    known.set(type.key, { text: saved ? text : textOf(type), value });
    return saved === true;
  }

  return { read, write };
}
