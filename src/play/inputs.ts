/** A board in play, and what each of the player's inputs means to it. It knows no statistics. */
import type { Card } from '../engine/cards';
import { refusalOf, remove, stockMove } from '../engine/moves';
import { isDeadEnd } from '../engine/outcome';
import { coversOf, matches } from '../engine/position';
import { withKingsTaken } from './autoKings';
import * as histories from './history';
import { current, currentRun, type History } from './history';
import { canPlay, outcomeOfRun, type RunMove } from './run';

export interface Play {
  readonly history: History;
  readonly selected: Card | null;
}

export type PlayInput =
  | { readonly kind: 'pick'; readonly card: Card }
  /** A dragged card is let go on another, on the bare cloth (null), or back on itself. */
  | { readonly kind: 'drop'; readonly card: Card; readonly onto: Card | null }
  | { readonly kind: 'move'; readonly move: RunMove }
  /** Undoes back to the position after `cursor` moves. */
  | { readonly kind: 'undoTo'; readonly cursor: number }
  /** Turns or redeals, whichever is due. A redeal takes a press of its own, so one made `again` only turns. */
  | { readonly kind: 'stock'; readonly again?: boolean }
  | { readonly kind: 'undo' | 'redo' | 'restart' | 'playOut' };

/** What an input did, to be shown, sounded and spoken. */
export type PlayEvent =
  /** The steps from `from` up to the cursor were played or redone. */
  | { readonly kind: 'played'; readonly from: number }
  /** Null when it was a restart that was undone. */
  | { readonly kind: 'undone'; readonly move: RunMove | null }
  | { readonly kind: 'selected'; readonly card: Card }
  /** The second card has taken over the selection. */
  | { readonly kind: 'mismatch'; readonly cards: readonly [Card, Card] }
  | { readonly kind: 'covered'; readonly card: Card; readonly covers: readonly Card[] }
  /** It was dropped on a card that does not match, or that matches but is covered. */
  | { readonly kind: 'dropped'; readonly cards: readonly [Card, Card]; readonly covered: boolean }
  | { readonly kind: 'wentBack' | 'restarted' | 'noTurn' };

/** What changes. It is empty for an input that means nothing. */
export type PlayChange = Partial<Play> & { readonly event?: PlayEvent };

const reach = (history: History, event: PlayEvent): PlayChange => ({ history, selected: null, event });

function makeMove(history: History, move: RunMove, autoKings: boolean): PlayChange {
  if (!canPlay(currentRun(history), move)) return {};
  const pushed = histories.push(history, move);
  return reach(autoKings ? withKingsTaken(pushed) : pushed, { kind: 'played', from: history.cursor });
}

function pick({ history, selected }: Play, card: Card, autoKings: boolean): PlayChange {
  if (card === selected) return { selected: null };
  const position = current(history);
  const refusal = refusalOf(position, remove(card));
  if (!refusal) return makeMove(history, remove(card), autoKings);
  const waste = position.wastes.find((pile) => pile.includes(card));
  const covers = waste ? waste.slice(waste.indexOf(card) + 1) : coversOf(position, card);
  // Under the house rule `cover`, a card that goes with its only cover can be picked before it or after.
  const partner = covers.length === 1 ? covers[0] : selected;
  const canPair = partner && !refusalOf(position, remove(partner, card));
  if (canPair && partner === selected) return makeMove(history, remove(partner, card), autoKings);
  if (canPair || refusal === 'no-match')
    return {
      selected: card,
      event: selected ? { kind: 'mismatch', cards: [selected, card] } : { kind: 'selected', card },
    };
  return covers.length > 0 ? { event: { kind: 'covered', card, covers } } : {};
}

/** Whatever was picked before has no part in it. */
function drop(history: History, card: Card, onto: Card | null, autoKings: boolean): PlayChange {
  const position = current(history);
  if (onto === card) return { selected: null };
  const move = [remove(card), ...(onto ? [remove(card, onto)] : [])].find(
    (each) => !refusalOf(position, each),
  );
  if (move) return makeMove(history, move, autoKings);
  if (!onto) return { selected: null };
  const covered = matches(position.rules, card, onto);
  return { selected: null, event: { kind: 'dropped', cards: [card, onto], covered } };
}

/** At a dead end, all the turns that are left. Only the last is told of. */
function playOut(history: History): PlayChange {
  let end = history;
  while (outcomeOfRun(currentRun(end)) === 'playing' && isDeadEnd(current(end)))
    end = histories.push(end, stockMove(current(end))!);
  return end === history ? {} : reach(end, { kind: 'played', from: end.cursor - 1 });
}

export function applyInput(play: Play, input: PlayInput, autoKings = false): PlayChange {
  const { history } = play;
  const { cursor } = history;
  const goesOn = outcomeOfRun(currentRun(history)) === 'playing';
  switch (input.kind) {
    case 'pick':
      return goesOn ? pick(play, input.card, autoKings) : {};
    case 'drop':
      return goesOn ? drop(history, input.card, input.onto, autoKings) : {};
    case 'move':
      return makeMove(history, input.move, autoKings);
    case 'stock': {
      const move = stockMove(current(history));
      if (input.again && move?.kind === 'redeal') return {};
      return move ? makeMove(history, move, autoKings) : goesOn ? { event: { kind: 'noTurn' } } : {};
    }
    case 'playOut':
      return playOut(history);
    case 'undo':
      if (!histories.canUndo(history)) return {};
      return reach(histories.undo(history), { kind: 'undone', move: histories.lastOwnMove(history) });
    case 'redo':
      return histories.canRedo(history)
        ? reach(histories.redo(history), { kind: 'played', from: cursor })
        : {};
    case 'restart':
      return cursor > 0 ? reach(histories.restart(history), { kind: 'restarted' }) : {};
    case 'undoTo':
      if (input.cursor >= cursor) return {};
      return reach(histories.seek(history, input.cursor), { kind: 'wentBack' });
  }
}
