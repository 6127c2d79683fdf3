/** The solve screen's state. It is no attempt and no progress, so it has a store and a key of its own. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import { emptyDraft, type Draft } from '../../editor/draft';
import { giveSuit } from '../../editor/edit';
import { paste, type Pasted } from '../../editor/text';
import type { Suit } from '../../engine/cards';
import { GAMES } from '../../engine/games';
import type { App } from '../state';
import { formatKept, readKept, writeKept, type Kept } from './kept';

const MOST_UNDONE = 500;

export interface DraftState extends Kept {
  readonly past: readonly Draft[];
  readonly future: readonly Draft[];
  /** The last paste, until the next edit or tap. */
  readonly pasted: Pasted | null;
  /** The paste box keeps its text, so that a faulty paste can be mended there too. */
  readonly text: string;
}

export interface DraftStore extends StoreApi<DraftState> {
  /** Takes up what another tab has entered, unless this one has work of its own. */
  catchUp(): void;
}

const BLANK: DraftState = {
  draft: emptyDraft(GAMES.relaxed),
  knowsGame: false,
  suitKeys: false,
  followed: [],
  inSteps: false,
  past: [],
  future: [],
  pasted: null,
  text: '',
};

function createDraftStore({ platform }: App): DraftStore {
  const store = createStore<DraftState>(() => ({ ...BLANK, ...readKept(platform) }));
  let written = formatKept(store.getState());
  let isEdited = false;
  store.subscribe((state) => {
    const text = formatKept(state);
    if (text === written) return;
    [written, isEdited] = [text, true];
    writeKept(platform, text);
  });
  function catchUp(): void {
    const kept = isEdited ? null : readKept(platform);
    if (!kept || formatKept(kept) === written) return;
    written = formatKept(kept);
    store.setState(kept);
  }
  return { ...store, catchUp };
}

const stores = new WeakMap<App, DraftStore>();

export function draftStore(app: App): DraftStore {
  if (!stores.has(app)) stores.set(app, createDraftStore(app));
  return stores.get(app)!;
}

export function editDraft(
  store: DraftStore,
  edit: (draft: Draft) => Draft,
  pasted: Pasted | null = null,
): void {
  const { draft, past, knowsGame } = store.getState();
  const next = edit(draft);
  if (next === draft) return;
  const before = knowsGame ? [...past.slice(-MOST_UNDONE), draft] : [];
  store.setState({ draft: next, past: before, future: [], knowsGame: true, inSteps: false, pasted });
}

/** Moving about is no edit, so undo passes over it. */
export const moveCursor = (store: DraftStore, cursor: number | null): void =>
  store.setState(({ draft }) => ({ draft: { ...draft, cursor }, pasted: null }));

/** For the card under the cursor or, where the cursor has moved on to a blank, the card just entered. */
export function enterSuit(store: DraftStore, suit: Suit): void {
  const { draft, past } = store.getState();
  const onCard = draft.cursor !== null && draft.cells[draft.cursor] !== null;
  const edited = draft.cells.findIndex((cell, place) => cell !== past.at(-1)?.cells[place]);
  // A rank typed again changes no cell.
  const entered = edited < 0 ? past.at(-1)?.cursor : edited;
  editDraft(store, (now) => giveSuit(now, (onCard ? draft.cursor : entered) ?? -1, suit));
}

export function undoEdit(store: DraftStore): void {
  const { draft, past, future } = store.getState();
  const last = past.at(-1);
  if (last)
    store.setState({ draft: last, past: past.slice(0, -1), future: [draft, ...future], pasted: null });
}

export function redoEdit(store: DraftStore): void {
  const { draft, past, future } = store.getState();
  const [next, ...later] = future;
  if (next) store.setState({ draft: next, past: [...past, draft], future: later, pasted: null });
}

export function pasteIntoDraft(store: DraftStore, text: string): Pasted {
  const pasted = paste(store.getState().draft, text);
  store.setState({ text, pasted });
  editDraft(store, (draft) => pasted.draft ?? draft, pasted);
  return pasted;
}
