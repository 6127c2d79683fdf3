/** Drafts as text: what a link carries, and what is pasted. */
import { PACK, rankOf } from '../engine/cards';
import { DEFAULT_GAME, GAMES, type Game } from '../engine/games';
import { fail, ok, type Result } from '../engine/result';
import { boardOf } from '../engine/rules';
import { setupFault, type Setup } from '../engine/setup';
import type { DeckFault, Reading } from '../notation/deck/block';
import { readDeck } from '../notation/deck/read';
import type { Written } from '../notation/deck/written';
import { formatGoal, parseGoal, type GoalFault } from '../notation/goals';
import { formatLink } from '../notation/link';
import { looksLikePosition, formatPosition, parseSetup, type PositionFault } from '../notation/position';
import { parseGame, type GameTextFault } from '../notation/rules';
import { challengeFor, goalOf, toGo, withCount } from './challenge';
import { PLACES, atNextBlank, blanksOf, challengeOf, emptyDraft, isEmpty, type Draft } from './draft';
import { clear, fillRest } from './edit';
import { withSetup } from './position';

type SolveLinkFault = GameTextFault | PositionFault | GoalFault;

/** With the `draft` that the position came from, the link also carries its start and what is left of its challenge. */
export function formatSolveLink(game: Game, setup: Setup, suited = true, draft = emptyDraft(game)): string {
  const challenge = challengeOf(draft);
  const [goal, left] = [goalOf(challenge), toGo(challenge)];
  const parts = [
    formatLink(game),
    draft.emptyWaste && 'start=microsoft',
    goal ? `goal=${formatGoal(goal)}` : left && `boards=${left}`,
    challenge.dealsLeft && `deals=${challenge.dealsLeft}`,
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
  return ok(withSetup(draft, setup.value, (card) => (suited ? card : rankOf(card))));
}

/** A link says where each card lies, so it has no need to change how the player's next deal starts. */
export function parseSolveLink(query: string, before: Draft): Result<Draft, SolveLinkFault> {
  const params = new URLSearchParams(query);
  const game = parseGame(params.get('game') ?? DEFAULT_GAME, params.get('rules') ?? '');
  if (!game.ok) return game;
  const goal = params.has('goal') ? parseGoal(params.get('goal')!) : ok(null);
  if (!goal.ok) return goal;
  const count = (name: string): number | null =>
    Number(/^\d{1,6}$/.exec(params.get(name) ?? '')?.[0]) || null;
  const asked = { ...challengeFor(goal.value), dealsLeft: count('deals') };
  const challenge = goal.value ? asked : withCount(asked, { target: count('boards') });

  const position = params.get('solve') ?? params.get('position') ?? '';
  const read = readSetup({ ...emptyDraft(game.value), challenge }, position, params.get('suits') !== 'no');
  if (!read.ok || game.value !== GAMES.relaxed) return read;
  const isUnturned = read.value.wasteSizes[0] === 0 && !read.value.cells.includes('gone');
  const emptyWaste = before.emptyWaste || isUnturned || params.get('start') === 'microsoft';
  return ok({ ...read.value, emptyWaste });
}

/** With a fault, `draft` holds what could be read, but only where that replaces no card. */
export type Pasted =
  | { readonly kind: 'deck'; readonly draft: Draft; readonly reading: Reading }
  | { readonly kind: 'position' | 'part'; readonly draft: Draft }
  | { readonly kind: 'bad-deck'; readonly draft?: Draft; readonly fault: DeckFault }
  | { readonly kind: 'bad-position'; readonly draft?: undefined; readonly fault: SolveLinkFault };

/** Cards say nothing of redeals. Those that were told for other cards stay, and are asked for again. */
function withCards(draft: Draft, cards: readonly (Written | null)[]): Draft {
  const cells = PLACES.map((place) => cards[place] ?? null);
  const redealsTold = draft.redealsTold && isEmpty(draft);
  return atNextBlank({ ...clear(draft), cells, redealsLeft: draft.redealsLeft, redealsTold });
}

function withDeck(draft: Draft, { deck, suited, stockFrom }: Reading): Draft {
  const dealt = withCards(draft, suited ? deck : deck.map(rankOf));
  const labelled = stockFrom - boardOf(draft.game.rules).slots.length;
  return labelled > 0 && dealt.wasteSizes.length === 1 ? { ...dealt, wasteSizes: [labelled] } : dealt;
}

/** Less than a deck is no fault if it is the board, all that the board still lacks, or has `?` for the stock's gaps. */
function asPart(draft: Draft, cards: readonly (Written | null)[], text: string): Draft | null {
  const size = boardOf(draft.game.rules).slots.length;
  const gaps = PACK.length - cards.filter(Boolean).length;
  if (cards.length > PACK.length) return null;
  if (!cards.includes(null)) {
    if (cards.length === size) return withCards(draft, cards);
    const [first, ...later] = blanksOf(draft);
    if (first === size && gaps === size && later.length === cards.length - 1)
      return atNextBlank({ ...draft, cells: [...draft.cells.slice(0, size), ...cards] });
  }
  const unseen = fillRest(withCards(draft, cards), 'unseen');
  const marks = text.split('?').length - 1;
  return gaps > 0 && [gaps, 2 * gaps].includes(marks) && unseen.cursor === null ? unseen : null;
}

/** A deck in any form, a part of one, a position, or a link. */
export function paste(draft: Draft, text: string): Pasted {
  const link = /\?game=[^\s\])]*&(?:solve|position)=[^\s\])]+/.exec(text.slice(0, 2000))?.[0];
  if (link ?? looksLikePosition(text)) {
    const read = link ? parseSolveLink(link, draft) : readSetup(draft, text, true);
    return read.ok ? { kind: 'position', draft: read.value } : { kind: 'bad-position', fault: read.error };
  }
  const read = readDeck(text, boardOf(draft.game.rules));
  if (read.ok) return { kind: 'deck', reading: read.value, draft: withDeck(draft, read.value) };

  const { error: fault } = read;
  const cards = fault.partial ?? [];
  const isSound = fault.code === 'miscount' ? fault.extra.length === 0 : fault.code === 'stray';
  const part = isSound && asPart(draft, cards, text);
  if (part) return { kind: 'part', draft: part };
  const isWorthMending = isEmpty(draft) && cards.filter(Boolean).length > PACK.length / 3;
  return { kind: 'bad-deck', fault, draft: isWorthMending ? withCards(draft, cards) : undefined };
}
