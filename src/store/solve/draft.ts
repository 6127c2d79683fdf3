/** The solve screen's state. It is no attempt and no progress, so it has a store and a key of its own. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Suit } from '../../engine/cards';
import type { Move } from '../../engine/moves';
import { formatMove, parseMove } from '../../notation/moves';
import { emptyDraft, type Draft } from '../../editor/draft';
import { giveSuit } from '../../editor/edit';
import { paste, restoreDraft, storedDraft, type Pasted } from '../../editor/text';
import type { App } from '../state';
import { PREFIX } from '../saving/shelf';

const KEY = `${PREFIX}draft`;
const MOST_UNDONE = 500;

/** A line that is being followed. Someone copying it into another app may come back to a page reloaded. */
export interface Following {
  readonly moves: readonly Move[];
  readonly step: number;
}

export interface DraftState {
  readonly draft: Draft;
  readonly past: readonly Draft[];
  readonly future: readonly Draft[];
  readonly suitKeys: boolean;
  readonly following: Following | null;
  /** The last paste, until the next edit. */
  readonly pasted: Pasted | null;
  /** The paste box keeps its text, so that a faulty paste can be mended there too. */
  readonly text: string;
}

export type DraftStore = StoreApi<DraftState>;

function load(app: App): Partial<DraftState> {
  try {
    const saved = JSON.parse(app.platform.storage.get(KEY)!) as Record<string, unknown>;
    const draft = restoreDraft(saved.draft);
    const moves = typeof saved.moves === 'string' ? saved.moves.split(' ').map(parseMove) : [null];
    const isSound = moves.every((move) => move !== null) && Number.isInteger(saved.step);
    const following = isSound ? { moves, step: saved.step as number } : null;
    return draft ? { draft, following, suitKeys: saved.suitKeys === true } : {};
  } catch {
    return {};
  }
}

function save(app: App, { draft, following, suitKeys }: DraftState): void {
  const moves = following?.moves.map(formatMove).join(' ');
  try {
    app.platform.storage.set(
      KEY,
      JSON.stringify({ draft: storedDraft(draft), moves, step: following?.step, suitKeys }),
    );
  } catch {
    // The draft then lasts until the page is closed.
  }
}

const stores = new WeakMap<App, DraftStore>();

/** The first draft of all is for the game at the table. After that, only the player changes its game. */
export function draftStore(app: App): DraftStore {
  if (!stores.has(app)) {
    const draft = emptyDraft(app.store.getState().attempt.game);
    const blank = { draft, past: [], future: [], suitKeys: false, following: null, pasted: null, text: '' };
    const store = createStore<DraftState>(() => ({ ...blank, ...load(app) }));
    store.subscribe((state) => save(app, state));
    stores.set(app, store);
  }
  return stores.get(app)!;
}

export function editDraft(
  store: DraftStore,
  edit: (draft: Draft) => Draft,
  pasted: Pasted | null = null,
): void {
  const { draft, past } = store.getState();
  const next = edit(draft);
  if (next === draft) return;
  store.setState({
    draft: next,
    past: [...past.slice(-MOST_UNDONE), draft],
    future: [],
    following: null,
    pasted,
  });
}

/** Moving about is no edit, so undo passes over it. */
export const moveCursor = (store: DraftStore, cursor: number | null): void =>
  store.setState(({ draft }) => ({ draft: { ...draft, cursor } }));

/** For the card under the cursor or, where the cursor has moved on to a blank, the card just entered. */
export function enterSuit(store: DraftStore, suit: Suit): void {
  const { draft, past } = store.getState();
  const onCard = draft.cursor !== null && draft.cells[draft.cursor] !== null;
  const edited = draft.cells.findIndex((cell, place) => cell !== past.at(-1)?.cells[place]);
  editDraft(store, (now) => giveSuit(now, onCard ? draft.cursor! : edited, suit));
}

export function undoEdit(store: DraftStore): void {
  const { draft, past, future } = store.getState();
  const last = past.at(-1);
  if (last)
    store.setState({
      draft: last,
      past: past.slice(0, -1),
      future: [draft, ...future],
      following: null,
      pasted: null,
    });
}

export function redoEdit(store: DraftStore): void {
  const { draft, past, future } = store.getState();
  const [next, ...later] = future;
  if (next)
    store.setState({ draft: next, past: [...past, draft], future: later, following: null, pasted: null });
}

export function pasteIntoDraft(store: DraftStore, text: string): Pasted {
  const pasted = paste(store.getState().draft, text);
  store.setState({ text, pasted });
  editDraft(store, (draft) => pasted.draft ?? draft, pasted);
  return pasted;
}
