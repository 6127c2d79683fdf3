/** Small tools for the plain, immutable data that progress is made of. */

export type ByName<T> = Readonly<Record<string, T>>;

const isObject = (value: unknown): value is ByName<unknown> => typeof value === 'object' && value !== null;

export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b || !isObject(a) || !isObject(b)) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isEqual(a[key], b[key]));
}

/** The same text for equal values, in whatever order their fields were set. */
const contentOf = (value: unknown): string =>
  isObject(value)
    ? `{${Object.keys(value)
        .sort()
        .map((key) => `${key}:${contentOf(value[key])}`)
        .join()}}`
    : `${JSON.stringify(value)}`;

/**
 * The one that ranks higher, by the first figure in which they differ. A tie is settled by content, so that
 * any number of copies give the same one in any order.
 */
export function higher<T>(a: T, b: T, ranks: (value: T) => readonly (number | boolean)[]): T {
  const [ours, theirs] = [ranks(a), ranks(b)];
  const first = ours.findIndex((rank, at) => rank !== theirs[at]);
  if (first >= 0) return ours[first]! > theirs[first]! ? a : b;
  return isEqual(a, b) || contentOf(a) > contentOf(b) ? a : b;
}

/** Of two copies of a fact, one that knows it. */
export const known = <T>(a: T | null, b: T | null): T | null => higher(a, b, (fact) => [fact !== null]);

export const least = (a: number | null, b: number | null): number | null =>
  a === null || b === null ? (a ?? b) : Math.min(a, b);

/** The entries of both. One that holds all of the other keeps its identity, so it is not copied, drawn or saved again. */
export function mergeByName<T>(ours: ByName<T>, theirs: ByName<T>, merge: (a: T, b: T) => T): ByName<T> {
  const changes = Object.entries(theirs).flatMap(([name, other]) => {
    if (!Object.hasOwn(ours, name)) return [[name, other] as const];
    const merged = ours[name] === other ? other : merge(ours[name]!, other);
    return isEqual(ours[name], merged) ? [] : [[name, isEqual(other, merged) ? other : merged] as const];
  });
  return changes.length > 0 ? { ...ours, ...Object.fromEntries(changes) } : ours;
}

export const filterByName = <T>(all: ByName<T>, keeps: (value: T, name: string) => boolean): ByName<T> =>
  Object.fromEntries(Object.entries(all).filter(([name, value]) => keeps(value, name)));

/** The names of all but the `count` latest. */
export const olderThanLatest = <T>(all: ByName<T>, count: number, at: (value: T) => number): string[] =>
  Object.keys(all)
    .sort((a, b) => at(all[b]!) - at(all[a]!) || (a < b ? -1 : 1))
    .slice(count);

interface Memo {
  next?: WeakMap<object, Memo>;
  answer?: unknown;
}

/** The same arguments give the same answer, which lets a selector be narrow. It holds no object alive. */
export function memoised<From extends unknown[], To>(derive: (...from: From) => To): (...from: From) => To {
  const root: Memo = {};
  return (...from) => {
    let memo = root;
    for (const key of from.slice(0, derive.length) as object[]) {
      memo.next ??= isObject(key) ? new WeakMap() : new Map();
      if (!memo.next.has(key)) memo.next.set(key, {});
      memo = memo.next.get(key)!;
    }
    if (!('answer' in memo)) memo.answer = derive(...from);
    return memo.answer as To;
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
