/** Drafts as text: what is pasted, what a link carries, and what is stored. */
import * as v from 'valibot';
import { PACK, RANKS } from '../engine/cards';
import { DEFAULT_GAME, type Game } from '../engine/games';
import type { Goal } from '../engine/goals';
import { fail, ok, type Result } from '../engine/result';
import { boardOf, wasteCount } from '../engine/rules';
import { setupFault, type Setup } from '../engine/setup';
import type { DeckFault, Reading } from '../notation/deck/block';
import { readDeck } from '../notation/deck/read';
import { rankIn, type Written } from '../notation/deck/written';
import { formatGoal, parseGoal, type GoalFault } from '../notation/goals';
import { formatLink } from '../notation/link';
import { looksLikePosition, formatPosition, parseSetup, type PositionFault } from '../notation/position';
import { gameKey, parseGame, parseGameKey, type GameTextFault } from '../notation/rules';
import { PLACES, atNextBlank, blanksOf, emptyDraft, type Draft } from './draft';
import { clear, fillRest } from './edit';
import { withSetup } from './position';

type SolveLinkFault = GameTextFault | PositionFault | GoalFault;

export function formatSolveLink(game: Game, setup: Setup, goal: Goal | null, suited: boolean): string {
  const parts = [
    formatLink(game),
    goal && `goal=${formatGoal(goal)}`,
    !suited && 'suits=no',
    `solve=${formatPosition(setup)}`,
  ];
  return parts.filter(Boolean).join('&');
}

function readSetup(draft: Draft, text: string, suited: boolean): Result<Draft, PositionFault> {
  const setup = parseSetup(text, draft.game.rules);
  if (!setup.ok) return setup;
  const fault = setupFault(draft.game.rules, setup.value);
  // These two are marked on the cards, where they can be mended.
  if (fault && fault.code !== 'doubled-card' && fault.code !== 'emptied-under') return fail(fault);
  return ok(withSetup(draft, setup.value, (card) => (suited ? card : rankIn(card))));
}

export function parseSolveLink(query: string): Result<Draft, SolveLinkFault> {
  const params = new URLSearchParams(query);
  const game = parseGame(params.get('game') ?? DEFAULT_GAME, params.get('rules') ?? '');
  if (!game.ok) return game;
  const goal = params.has('goal') ? parseGoal(params.get('goal')!) : ok(null);
  if (!goal.ok) return goal;
  const draft = { ...emptyDraft(game.value), goal: goal.value };
  return readSetup(draft, params.get('solve') ?? params.get('position') ?? '', params.get('suits') !== 'no');
}

/** With a fault, `draft` holds what could be read, if anything. */
export type Pasted =
  | { readonly kind: 'deck'; readonly draft: Draft; readonly reading: Reading }
  | { readonly kind: 'position'; readonly draft: Draft }
  | { readonly kind: 'bad-deck'; readonly draft?: Draft; readonly fault: DeckFault }
  | { readonly kind: 'bad-position'; readonly draft?: undefined; readonly fault: SolveLinkFault };

const withCards = (draft: Draft, cards: readonly (Written | null)[]): Draft =>
  atNextBlank({ ...clear(draft), cells: PLACES.map((place) => cards[place] ?? null) });

/** A deck is no fault here if its only gaps are in the stock, and were each written as `?` or `??`. */
function withUnseen(partial: Draft, text: string): Draft | null {
  const [gaps, marks] = [blanksOf(partial).length, text.split('?').length - 1];
  const draft = fillRest(partial, 'unseen');
  return gaps > 0 && [gaps, 2 * gaps].includes(marks) && draft.cursor === null ? draft : null;
}

/** A deck in any form, a position, or a link to either. */
export function paste(draft: Draft, text: string): Pasted {
  const link = /\?game=[^\s\])]*&(?:solve|position)=[^\s\])]+/.exec(text.slice(0, 2000))?.[0];
  if (link ?? looksLikePosition(text)) {
    const read = link ? parseSolveLink(link) : readSetup(draft, text, true);
    return read.ok ? { kind: 'position', draft: read.value } : { kind: 'bad-position', fault: read.error };
  }
  const read = readDeck(text, boardOf(draft.game.rules));
  if (!read.ok) {
    const partial = read.error.partial && withCards(draft, read.error.partial);
    const unseen = partial && withUnseen(partial, text);
    return unseen
      ? { kind: 'position', draft: unseen }
      : { kind: 'bad-deck', fault: read.error, draft: partial };
  }
  const { deck, suited } = read.value;
  return { kind: 'deck', reading: read.value, draft: withCards(draft, suited ? deck : deck.map(rankIn)) };
}

const written = v.picklist([...PACK, ...RANKS]);
const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(PACK.length));
const STORED = v.object({
  game: v.string(),
  emptyWaste: v.boolean(),
  goal: v.nullable(v.string()),
  cells: v.pipe(
    v.array(v.nullable(v.union([written, v.picklist(['gone', 'unseen'])]))),
    v.length(PACK.length),
  ),
  wasteSizes: v.array(count),
  /** JSON has no Infinity. */
  redealsLeft: v.nullable(count),
  removed: v.array(written),
});

export const storedDraft = ({ game, goal, ...rest }: Draft): unknown => ({
  ...rest,
  game: gameKey(game),
  goal: goal && formatGoal(goal),
});

/** Null for anything that `storedDraft` could not have written. */
export function restoreDraft(stored: unknown): Draft | null {
  const { success, output } = v.safeParse(STORED, stored);
  if (!success) return null;
  const [game, goal] = [parseGameKey(output.game), output.goal ? parseGoal(output.goal) : ok(null)];
  if (!game.ok || !goal.ok || output.wasteSizes.length !== wasteCount(game.value.rules)) return null;
  const redealsLeft = Math.min(output.redealsLeft ?? Infinity, game.value.rules.redeals);
  return atNextBlank({ ...output, game: game.value, goal: goal.value, redealsLeft, cursor: null });
}
