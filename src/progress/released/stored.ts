/** Reads what versions 1 and 2 left in a browser's storage. */
import * as v from 'valibot';
import { NO_PROGRESS, mergeProgress, type Progress } from '../progress';
import { parseJson } from '../schemas';
import { reconciled } from '../transfer/copies';
import { fingerprint } from '../values';
import { fromVersion1 } from './version1';
import { OldMarks, fromVersion2 } from './version2';

export interface Stored {
  readonly progress: Progress;
  /** The sets that version 2 kept for undo, oldest first. */
  readonly aside: readonly { readonly progress: Progress; readonly by: 'reset' | 'import' }[];
  /** The keys of the records that could not be read whole. */
  readonly damaged: readonly string[];
  /** The keys that `aside` was read from. */
  readonly asideKeys: readonly string[];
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

/** `texts` are by key, and only the `fresh` keys are read. `known` is the progress that they will be merged with. */
export function readStored(
  texts: ReadonlyMap<string, string>,
  fresh: readonly string[],
  known: Progress,
): Stored {
  const head = headIn(texts);
  // Version 2 had taken these in, and may have been reset since.
  const marks = dataIn(texts.get(`2:${head.set}:migrated`), 2);
  const unread = fresh.filter(
    (key) => !(v.is(OldMarks, marks) && fingerprint(key + texts.get(key)) in marks),
  );
  const keysOf = (set?: string): string[] =>
    unread.filter((key) => (set === undefined ? !key.startsWith('2:') : key.startsWith(`2:${set}:`)));
  const damaged: string[] = [];

  /** A set of version 2 or, with none, version 1. */
  function read(set?: string): Progress {
    const [start, version] = set === undefined ? ['', 1] : [`2:${set}:`, 2];
    const records = new Map(
      keysOf(set).map((key) => [key.slice(start.length), dataIn(texts.get(key), version)]),
    );
    if (records.size === 0) return NO_PROGRESS;
    const migrated = version === 1 ? fromVersion1(records, known) : fromVersion2(records);
    damaged.push(...migrated.damaged.map((name) => start + name));
    return migrated.progress;
  }

  return {
    progress: reconciled(mergeProgress(read(), read(head.set)), known),
    aside: head.previous
      .map(({ set, by }) => ({
        progress: read(set),
        by: by === 'reset' ? ('reset' as const) : ('import' as const),
      }))
      .filter(({ progress }) => progress !== NO_PROGRESS)
      .reverse(),
    damaged,
    asideKeys: head.previous.flatMap(({ set }) => keysOf(set)),
  };
}
