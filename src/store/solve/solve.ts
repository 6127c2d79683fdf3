/** Where the solve screen meets the rest of the game. */
import { PACK, rankOf, type Deck } from '../../engine/cards';
import { play, type Move } from '../../engine/moves';
import { cardsInPlay, deal, type Position } from '../../engine/position';
import { formatDeck } from '../../notation/cards';
import { formatPosition } from '../../notation/position';
import { parseSolveLink } from '../../editor/text';
import { current } from '../../play/history';
import { draftStore, editDraft } from './draft';
import { noteWatched } from '../coach/facts';
import { openSource } from '../game/links';
import { notify } from '../page/notices';
import { openDialog } from '../update';
import type { App } from '../state';

/** Null once a card has gone. */
function deckOf({ board, wastes, stock }: Position): Deck | null {
  const cards = [...board.filter((card) => card !== null), ...wastes.flat(), ...stock];
  return cards.length === PACK.length ? cards : null;
}

function isLegal(start: Position, moves: readonly Move[]): boolean {
  try {
    moves.reduce(play, start);
    return true;
  } catch {
    return false;
  }
}

const ranksIn = (position: Position): string => cardsInPlay(position).map(rankOf).join('');

/**
 * Before the steps are shown. The same cards dealt the usual way count as watched too, and so does the
 * game at the table if it was typed in without its suits.
 */
export function beginSteps(app: App, position: Position): void {
  const deck = deckOf(position);
  const starts = deck ? [position, deal(position.rules, deck)] : [position];
  const { history } = app.store.getState().attempt;
  const isAtTable = [history.start.position, current(history)].some((own) =>
    starts.map(ranksIn).includes(ranksIn(own)),
  );
  noteWatched(app, ...starts, ...(isAtTable ? [history.start.position] : []));
  const store = draftStore(app);
  // A line that comes from storage may be damaged.
  if (!isLegal(position, store.getState().following?.moves ?? [])) store.setState({ following: null });
}

/** As a deck where it is one, since a game begun from a position counts in no statistics. */
export function playDraft(app: App, position: Position): Promise<void> {
  const deck = deckOf(position);
  const text = formatPosition(position);
  const isDeal = deck && formatPosition(deal(position.rules, deck)) === text;
  const { game } = draftStore(app).getState().draft;
  return openSource(
    app,
    game,
    isDeal ? { kind: 'deck', deck: formatDeck(deck) } : { kind: 'position', position: text },
  );
}

/** The draft that the link replaces can be had back with Undo. */
export function openSolveLink(app: App, query: string): void {
  const linked = parseSolveLink(query);
  if (!linked.ok) return notify(app, { code: 'bad-link', fault: linked.error });
  editDraft(draftStore(app), () => linked.value);
  openDialog(app, 'own');
}
