/** The browser's storage, which may be blocked or full, and the damaged records that are put by in it. */
import type { KeyValue } from '../../platform/platform';

export const PREFIX = 'pyramid-solitaire:';
const DAMAGED = 'aside:';

/** For writes, which storage may refuse. */
export function succeeds(write: () => void): boolean {
  try {
    write();
    return true;
  } catch {
    return false;
  }
}

/** Every key is given without `PREFIX`. Reading never throws; writing does if storage refuses. */
export class Shelf {
  private readonly keyValue: KeyValue;
  /** Damaged texts that wait for room to be copied. */
  private readonly uncopied = new Map<string, string>();
  /** While `allOrNothing` runs, what each key held before it was written. */
  private overwritten: [key: string, text: string | null][] | null = null;
  /** How many damaged records have been found and not yet reported. */
  unreported = 0;

  constructor(keyValue: KeyValue) {
    this.keyValue = keyValue;
  }

  /** The rest of each key that begins so. */
  names(start: string): string[] {
    try {
      const whole = PREFIX + start;
      return this.keyValue.keys().flatMap((key) => (key.startsWith(whole) ? key.slice(whole.length) : []));
    } catch {
      return [];
    }
  }

  get(key: string): string | null {
    try {
      return this.keyValue.get(PREFIX + key);
    } catch {
      return null;
    }
  }

  /** Null removes it. */
  set(key: string, text: string | null): void {
    const before = this.overwritten && this.get(key);
    if (text === null) this.keyValue.remove(PREFIX + key);
    else this.keyValue.set(PREFIX + key, text);
    if (!key.startsWith(DAMAGED)) this.overwritten?.push([key, before]);
  }

  /** False, with its writes taken back, if storage refuses one. */
  allOrNothing(write: () => void): boolean {
    const overwritten: typeof this.overwritten = (this.overwritten = []);
    const worked = succeeds(write);
    this.overwritten = null;
    if (!worked) for (const [key, text] of overwritten.reverse()) succeeds(() => this.set(key, text));
    return worked;
  }

  noteDamaged(name: string, text: string): void {
    this.unreported++;
    this.uncopied.set(name, text);
  }

  /** Must come before any write that could bury a damaged text. */
  copyDamaged(): void {
    for (const [name, text] of this.uncopied) {
      const start = `${DAMAGED}${name}:`;
      const copies = this.names(start);
      let copy = 1;
      while (copies.includes(`${copy}`)) copy++;
      if (!copies.some((each) => this.get(start + each) === text)) this.set(start + copy, text);
      this.uncopied.delete(name);
    }
  }

  damagedTexts(): Record<string, string> {
    const copied = this.names(DAMAGED).map((name) => [name, this.get(DAMAGED + name)]);
    return Object.fromEntries([...copied, ...this.uncopied]);
  }
}
