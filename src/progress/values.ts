/** Small tools for the plain, immutable data that progress is made of. */

export type ByName<T> = Readonly<Record<string, T>>;

const isObject = (value: unknown): value is ByName<unknown> => typeof value === 'object' && value !== null;

export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b || !isObject(a) || !isObject(b)) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isEqual(a[key], b[key]));
}

/** The one that ranks higher. A tie is settled by content, so that every tab chooses the same one. */
export function higher<T>(a: T, b: T, rank: (value: T) => number): T {
  if (rank(a) !== rank(b)) return rank(a) > rank(b) ? a : b;
  return JSON.stringify(a) >= JSON.stringify(b) ? a : b;
}

/** The entries of both. Whatever `theirs` leaves unchanged keeps its identity, so nothing is drawn or saved again. */
export function mergeByName<T>(ours: ByName<T>, theirs: ByName<T>, merge: (a: T, b: T) => T): ByName<T> {
  const changes = Object.entries(theirs).flatMap(([name, other]) => {
    const own = Object.hasOwn(ours, name) ? ours[name] : undefined;
    const merged = own === undefined || isEqual(own, other) ? other : merge(own, other);
    return isEqual(own, merged) ? [] : [[name, merged] as const];
  });
  return changes.length > 0 ? { ...ours, ...Object.fromEntries(changes) } : ours;
}

export const filterByName = <T>(all: ByName<T>, keeps: (value: T, name: string) => boolean): ByName<T> =>
  Object.fromEntries(Object.entries(all).filter(([name, value]) => keeps(value, name)));

export const least = (a: number | null, b: number | null): number | null =>
  a === null || b === null ? (a ?? b) : Math.min(a, b);

/** The same object gives the same answer, which lets a selector be narrow. */
export function memoised<From extends object, To>(derive: (from: From) => To): (from: From) => To {
  const answers = new WeakMap<From, To>();
  return (from) => {
    if (!answers.has(from)) answers.set(from, derive(from));
    return answers.get(from)!;
  };
}

/** A short name for a text (FNV-1a, twice over). It guards against accidents only. */
export function fingerprint(text: string): string {
  let [a, b] = [0x811c9dc5, text.length];
  for (let index = 0; index < text.length; index++) {
    a = Math.imul(a ^ text.charCodeAt(index), 0x01000193);
    b = Math.imul(b ^ (a >>> 15), 0x01000193);
  }
  return (a >>> 0).toString(36) + (b >>> 0).toString(36);
}
