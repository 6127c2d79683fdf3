/**
 * Progress in storage, as layers. What this device plays goes into its own layer, and an import has a layer
 * of its own, so undoing it needs no clock. See `docs/storage.md`.
 */
import * as v from 'valibot';
import type { Platform } from '../../platform/platform';
import { earnedIn } from '../../progress/count';
import { lastPlayed } from '../../progress/find';
import { NO_PROGRESS, mergeProgress, trimProgress, type Progress } from '../../progress/progress';
import type { News } from '../../progress/reducer';
import { Count, Day, Id, parseJson } from '../../progress/schemas';
import { FORMAT, Layer, type Scope } from './layer';
import { PREFIX, Shelf, succeeds } from './shelf';

const HEAD = `${FORMAT}head`;
/** The id of the attempt last played, so that the page can open before it has read the others. */
const LAST = `${FORMAT}last`;

/** A change of layers is made by writing this one key, so it happens wholly or not at all. */
const HeadSchema = v.object({
  own: Id,
  /** The last import, and its date. If it `replaced` the progress, that is in `aside`, unless it was deleted. */
  imported: v.nullable(v.object({ layer: Id, replaced: v.boolean(), on: v.optional(Day) })),
  /** Old progress and imports that were undone, oldest first. */
  aside: v.array(v.object({ layer: Id, by: v.picklist(['reset', 'import']) })),
  /** How many resets and replacements stand. */
  cleared: Count,
});
export type Head = v.InferOutput<typeof HeadSchema>;

/** Eight letters and digits: it is most of what a result takes up. */
export const newId = (platform: Pick<Platform, 'random'>): string =>
  Math.floor(platform.random() * 36 ** 8).toString(36);

const IMPORTED = '-imported-';
export const isImport = (layer: string): boolean => layer.includes(IMPORTED);

export class ProgressStorage {
  readonly shelf: Shelf;
  head: Head = { own: '0', imported: null, aside: [], cleared: 0 };
  own: Layer;
  imported: Layer | null = null;
  /** Names the moves made here. With other layers the attempts may be older copies, so it changes with them. */
  page: string;
  private readonly platform: Platform;
  private headText: string | null = null;
  /** News that storage does not hold yet. It is all that this tab takes along after another's reset. */
  private unwritten = NO_PROGRESS;
  private hasReadAll = false;

  constructor(platform: Platform) {
    this.page = newId(platform);
    this.platform = platform;
    this.shelf = new Shelf(platform.storage);
    this.own = new Layer(this.shelf, this.head.own);
  }

  lastPlayed(): string | null {
    return this.shelf.get(LAST);
  }

  /** Those that have records. Each name begins with its place in the order in which they were made. */
  private layerNames(): string[] {
    const names = this.shelf.names(FORMAT).flatMap((key) => /^[\w-]+(?=:)/.exec(key) ?? []);
    return [...new Set(names)].sort((a, b) => parseInt(a) - parseInt(b));
  }

  newLayer(kind: 'own' | 'imported'): Layer {
    const place = 1 + Math.max(...[this.head.own, ...this.layerNames()].map((name) => parseInt(name) || 0));
    return new Layer(this.shelf, `${place}${kind === 'own' ? '-' : IMPORTED}${newId(this.platform)}`);
  }

  /** With no head to read, the latest layers are in use and none of the others is lost. */
  private guessHead(): Head {
    const names = this.layerNames();
    const own = names.filter((name) => !isImport(name)).pop() ?? this.head.own;
    const imported = names.filter(isImport).pop();
    const others = names.filter((name) => name !== own && name !== imported);
    return {
      own,
      imported: imported ? { layer: imported, replaced: false } : null,
      aside: others.map((layer) => ({ layer, by: 'reset' })),
      cleared: others.filter((name) => !isImport(name)).length,
    };
  }

  /** Whether other layers are now in use. */
  private followHead(): boolean {
    const text = this.shelf.get(HEAD);
    if (text !== null && text === this.headText) return false;
    const read = v.safeParse(HeadSchema, parseJson(text ?? ''));
    const { own, imported } = (this.head = read.success ? read.output : this.guessHead());
    this.headText = read.success && (!imported || imported.on) ? text : null;
    if (imported) imported.on ??= this.platform.today();
    if (own === this.own.name && imported?.layer === this.imported?.name) return false;
    if (own !== this.own.name) this.own = new Layer(this.shelf, own).add(this.unwritten);
    this.imported = imported && new Layer(this.shelf, imported.layer);
    this.hasReadAll = false;
    this.page = newId(this.platform);
    return true;
  }

  private get layers(): Layer[] {
    return this.imported ? [this.own, this.imported] : [this.own];
  }

  /**
   * Merely opening an imported game, or rating it, is no play: that goes when the import is undone. Nor does
   * anything short of a new move put the imported moves in place of this device's own.
   */
  add(news: News): void {
    const isOfImport = Object.values(news.attempt ?? {}).some(({ id, revision, play }) => {
      const [ours, theirs] = this.layers.map((layer) => layer.progress.attempt[id]);
      return (
        theirs &&
        (news.amends || (ours?.started && ours.play.moves !== play.moves && revision <= theirs.revision))
      );
    });
    if (isOfImport) return void this.imported!.add(news);
    this.own.add(news);
    this.unwritten = mergeProgress(this.unwritten, news);
  }

  /** Another tab has written that key or, with none, cleared all. The next read looks at no others. */
  hear(key: string | null): void {
    if (key === null) this.hasReadAll = false;
    else for (const layer of this.layers) layer.hear(key.replace(PREFIX, ''));
  }

  /** `held` with what storage has besides or, after an import or a reset, what is now in its place. */
  read(held: Progress, wanted: Scope): { progress: Progress; wasReplaced: boolean } {
    const wasReplaced = this.followHead();
    const scope = wanted === 'changed' && !this.hasReadAll ? 'all' : wanted;
    const changes = this.layers.map((layer) => layer.read(scope));
    const isFirst = scope === 'all' && !this.hasReadAll;
    if (isFirst)
      for (const layer of this.layers) changes.push(layer.add(...earnedIn(layer.progress)).progress);
    this.hasReadAll ||= isFirst;
    const progress = wasReplaced
      ? mergeProgress(NO_PROGRESS, ...this.layers.map((layer) => layer.progress))
      : mergeProgress(held, ...changes);
    return { progress: trimProgress(progress, this.platform.today()), wasReplaced };
  }

  /** False if storage refuses. `whole` is what the layers make together. */
  write(whole: Progress): boolean {
    return succeeds(() => {
      const head = this.headText ?? JSON.stringify(this.head);
      if (this.headText === null) this.shelf.set(HEAD, head);
      this.headText = head;
      // Each by itself: an import must not push out of `own` what its undo is to leave.
      for (const layer of this.layers) {
        layer.progress = trimProgress(layer.progress, this.platform.today());
        layer.write();
      }
      const last = lastPlayed(whole)?.id;
      if (last && last !== this.lastPlayed()) this.shelf.set(LAST, last);
      this.unwritten = NO_PROGRESS;
    });
  }

  /**
   * Writes `layers` and then `head`, and deletes the layers that it does not name: last, unless they go `forGood`
   * to make room. False, with nothing changed, if storage refuses.
   */
  rearrange(head: Head, layers: readonly Layer[] = [], forGood = false): boolean {
    const kept = [head.own, head.imported?.layer, ...head.aside.map(({ layer }) => layer)];
    const others = this.shelf
      .names(FORMAT)
      .filter((key) => key.includes(':') && !kept.includes(key.split(':')[0]));
    const deleteOthers = (): void => others.forEach((key) => this.shelf.set(FORMAT + key, null));
    return this.shelf.allOrNothing(() => {
      if (forGood) deleteOthers();
      for (const layer of layers) layer.write();
      this.shelf.set(HEAD, JSON.stringify(head));
      deleteOthers();
      if (forGood) this.unwritten = NO_PROGRESS;
    });
  }

  discard(record: string): void {
    for (const layer of this.layers) layer.discard(record);
  }
}
