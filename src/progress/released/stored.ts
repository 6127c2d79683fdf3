/** Reads all that versions 1 and 2 left in a browser's storage, and leaves out what was taken in before. */
import * as v from 'valibot';
import { NO_PROGRESS, mergeProgress, type Progress } from '../progress';
import { parseJson } from '../schemas';
import { fingerprint, mergeByName, type ByName } from '../values';
import { fromVersion1 } from './version1';
import { OldMarks, fromVersion2, playedOn } from './version2';

export interface Taken {
  readonly prints: readonly string[];
  readonly partly: readonly string[];
  readonly sets: readonly string[];
  readonly latest: ByName<number>;
}

export interface Stored {
  readonly progress: Progress;
  /** The sets that version 2 kept for undo, oldest first. */
  readonly aside: readonly { readonly progress: Progress; readonly by: 'reset' | 'import' }[];
  /** The keys of the records that could not be read whole. */
  readonly damaged: readonly string[];
  readonly taken: Taken;
  /** Those of `aside`, which are to be added to `taken` if there is room for it. */
  readonly asidePrints: readonly string[];
}

const OldHead = v.object({
  set: v.string(),
  previous: v.array(v.object({ set: v.string(), by: v.string() })),
});

function dataIn(text: string | undefined, version: number): unknown {
  const stored = parseJson(text ?? '');
  return v.is(v.object({ version: v.literal(version), data: v.unknown() }), stored) ? stored.data : undefined;
}

/** With no head to read, version 2 took the set that holds most. */
function headIn(texts: ReadonlyMap<string, string>): v.InferOutput<typeof OldHead> {
  const head = dataIn(texts.get('2:head'), 2);
  if (v.is(OldHead, head)) return head;
  const sets = [...texts.keys()].flatMap((key) => /^2:([\w-]+):/.exec(key)?.[1] ?? []);
  const size = (set: string): number => sets.filter((other) => other === set).length;
  const [set = '0', ...others] = [...new Set(sets)].sort((a, b) => size(b) - size(a));
  return { set, previous: others.map((other) => ({ set: other, by: 'reset' })) };
}

const latestIn = ({ earlier }: Progress, type: string): [string, number][] =>
  Object.entries(earlier).map(([game, { events }]) => [
    `${type}:${game}`,
    Math.max(0, ...Object.values(events).flatMap(({ kind, at }) => (kind === 'ended' ? [] : at))),
  ]);

/** `texts` are by key. If progress was `cleared` here, results that were taken in before do not come back. */
export function readStored(
  texts: ReadonlyMap<string, string>,
  taken: Taken,
  known: Progress,
  cleared: boolean,
): Stored {
  const head = headIn(texts);
  const printOf = (key: string): string => fingerprint(key + texts.get(key));
  // Version 2 had taken these in, and may have been reset since.
  const marks = dataIn(texts.get(`2:${head.set}:migrated`), 2);
  const whole = [...taken.prints, ...Object.keys(v.is(OldMarks, marks) ? marks : {})];
  const done = new Set(cleared ? [...whole, ...taken.partly] : whole);
  const damaged: string[] = [];

  function read(version: 1 | 2, set?: string): Progress {
    const start = set === undefined ? '' : `2:${set}:`;
    const keys = [...texts.keys()].filter(
      (key) => key.startsWith(start) && key.startsWith('2:') === (version === 2) && !done.has(printOf(key)),
    );
    if (keys.length === 0) return NO_PROGRESS;
    const records = new Map(keys.map((key) => [key.slice(start.length), dataIn(texts.get(key), version)]));
    const since = (name: string): number | undefined => (cleared ? taken.latest[name] : undefined);
    const migrated = (version === 1 ? fromVersion1 : fromVersion2)(records, since, known);
    damaged.push(...migrated.damaged.map((name) => start + name));
    return migrated.progress;
  }

  // A set that was in use here stays so, whatever a tab of the old release has reset since.
  const sets = [...new Set([head.set, ...taken.sets])];
  const [first, second] = [read(1), mergeProgress(NO_PROGRESS, ...sets.map((set) => read(2, set)))];
  const previous = head.previous.filter(({ set }) => !sets.includes(set));
  const aside = previous
    .map(({ set, by }) => ({
      progress: read(2, set),
      by: by === 'reset' ? ('reset' as const) : ('import' as const),
    }))
    .filter(({ progress }) => progress !== NO_PROGRESS)
    .reverse();
  const latest = Object.fromEntries([...latestIn(first, 'stats'), ...latestIn(second, 'results')]);
  const isAside = (key: string): boolean => previous.some(({ set }) => key.startsWith(`2:${set}:`));
  const printsOf = (keeps: (key: string) => boolean): string[] =>
    [...texts.keys()].filter(keeps).map(printOf);
  const isWhole = (key: string): boolean => whole.includes(printOf(key)) || !(cleared || isAside(key));
  return {
    asidePrints: printsOf((key) => !isWhole(key) && isAside(key)),
    progress: playedOn(mergeProgress(first, second), known),
    aside,
    damaged,
    taken: {
      prints: printsOf(isWhole),
      partly: printsOf((key) => !isWhole(key) && !isAside(key)),
      sets,
      latest: mergeByName(taken.latest, latest, Math.max),
    },
  };
}
