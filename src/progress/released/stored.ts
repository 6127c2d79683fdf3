/** Reads all that versions 1 and 2 left in a browser's storage, and leaves out what was taken in before. */
import * as v from 'valibot';
import { NO_PROGRESS, mergeProgress, type Progress } from '../progress';
import { parseJson } from '../schemas';
import { fingerprint, mergeByName, type ByName } from '../values';
import { fromVersion1 } from './version1';
import { OldMarks, fromVersion2 } from './version2';

export interface Taken {
  readonly prints: readonly string[];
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

/** Those releases counted no revisions, so a copy that was played later than the one here is put ahead of it. */
function playedOn(progress: Progress, known: Progress): Progress {
  const ahead = Object.values(progress.attempt).flatMap((attempt) => {
    const here = known.attempt[attempt.id];
    return here && here.movedAt < attempt.movedAt
      ? [[attempt.id, { ...attempt, revision: here.revision + 1 }]]
      : [];
  });
  return mergeProgress(progress, { attempt: Object.fromEntries(ahead) });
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
  const done = new Set([...taken.prints, ...Object.keys(v.is(OldMarks, marks) ? marks : {})]);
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
  const aside = head.previous
    .filter(({ set }) => !sets.includes(set))
    .map(({ set, by }) => ({
      progress: read(2, set),
      by: by === 'reset' ? ('reset' as const) : ('import' as const),
    }))
    .filter(({ progress }) => progress !== NO_PROGRESS)
    .reverse();
  const latest = Object.fromEntries([...latestIn(first, 'stats'), ...latestIn(second, 'results')]);
  return {
    progress: playedOn(mergeProgress(first, second), known),
    aside,
    damaged,
    taken: {
      prints: [...texts.keys()].map(printOf),
      sets,
      latest: mergeByName(taken.latest, latest, Math.max),
    },
  };
}
