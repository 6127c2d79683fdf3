/** The query of a link, as in `docs/interface.md`. */
import { DEFAULT_GAME, GAMES, hasHouseRules, type Game } from '../engine/games';
import { gathers, takesGoals, type ChallengeGoal } from '../engine/goals';
import { fail, ok, type Result } from '../engine/result';
import { hasChoices } from '../engine/rules';
import { MAX_DEAL } from '../engine/shuffle';
import { isDate } from './dates';
import type { DeckFault } from './deck/block';
import { formatGoal, parseChallengeGoal } from './goals';
import type { PositionFault } from './position';
import { parsePractice, type Habit, type Strength } from './puzzles';
import { formatHouseRules, parseGame, type GameTextFault } from './rules';

/** Cards that a link names outright. */
export type Cards =
  | { readonly kind: 'deal'; readonly deal: number }
  | { readonly kind: 'deck'; readonly deck: string }
  | { readonly kind: 'position'; readonly position: string };

/** What can follow `?game=` in a link. */
export type GameSource =
  | Cards
  | { readonly kind: 'daily'; readonly date: string }
  | { readonly kind: 'challenge'; readonly cards: Cards; readonly goal: ChallengeGoal };

/** Where the cards of an attempt came from: what a link to them says. */
export type Source =
  | GameSource
  | { readonly kind: 'easy'; readonly date: string }
  | { readonly kind: 'goal'; readonly date: string }
  /** Whether it is an `endgame` is known once its cards are. */
  | { readonly kind: 'stage'; readonly stage: number; readonly endgame?: boolean }
  | { readonly kind: 'puzzle'; readonly date: string }
  | { readonly kind: 'practice'; readonly strength: Strength; readonly number: number }
  /** `own`: the position is from a game that the player lost. `step` counts a set's drills from 1. */
  | {
      readonly kind: 'drill';
      readonly position: string;
      readonly habit: Habit | null;
      readonly step: number;
      readonly own: boolean;
    }
  /** The drill that asks which card of a whole pyramid is in danger. */
  | { readonly kind: 'danger'; readonly deal: number; readonly step: number };

/** What `today=` can ask for. `all` is the dialog with the three. */
export const TODAY_ASKS = ['deal', 'easy', 'goal', 'puzzle', 'all'] as const;
type TodayAsk = (typeof TODAY_ASKS)[number];

/** The journey's stages are numbered from 1 up to this. */
export const LAST_STAGE = 100;

/** How the fragment of a link that holds progress begins. */
export const PROGRESS_LINK = '#progress=';
/** And that of one that holds results. */
export const RIVALS_LINK = '#rivals=';

const ASKS = ['deal', 'deck', 'daily', 'position', 'level'] as const;
type Ask = (typeof ASKS)[number];

export type LinkFault =
  | GameTextFault
  | { readonly code: 'bad-deal'; readonly token: string }
  | { readonly code: 'bad-date'; readonly token: string }
  | { readonly code: 'two-deals'; readonly names: readonly [string, string] }
  | { readonly code: 'bad-challenge' | 'bad-today' | 'bad-puzzle' | 'bad-stage'; readonly token: string }
  | { readonly code: 'goal-without-cards' | 'goal-without-choices' | 'goal-needs-relaxed' }
  | { readonly code: 'house-daily' };

/** Those, and what turns up only when a link is opened. */
export type OpenFault =
  | LinkFault
  | PositionFault
  | { readonly code: 'not-begun'; readonly date: string }
  | { readonly code: 'bad-level'; readonly token: string }
  | { readonly code: 'bad-deck'; readonly fault: DeckFault }
  | { readonly code: 'no-levels' };

/** As much of a link as could be read, and the fault of the rest. A deck, position or level is not yet checked. */
export interface Link {
  readonly game?: Game;
  readonly source?: Source;
  readonly level?: string;
  /** With no date, the player's own. */
  readonly today?: { readonly ask: TodayAsk; readonly date: string | null };
  readonly lang?: string;
  readonly fault?: LinkFault;
}

/** Takes `12345`, and the ways people write it: `#12345`, `12,345`, `Deal 12 345`. */
export function parseDealNumber(text: string): Result<number, LinkFault> {
  const bare = text
    .normalize('NFKC')
    .trim()
    .replace(/^(?:deal)?\s*#?/i, '');
  const deal = /^(?:\d+|\d{1,3}(?:[ ,.'’]\d{3})+)$/.test(bare) ? Number(bare.replace(/\D/g, '')) : NaN;
  return deal <= MAX_DEAL ? ok(deal) : fail({ code: 'bad-deal', token: text });
}

const READERS: Record<Ask, (text: string, game: Game) => Link> = {
  deal(text) {
    const deal = parseDealNumber(text);
    return deal.ok ? { source: { kind: 'deal', deal: deal.value } } : { fault: deal.error };
  },
  daily(date, game) {
    if (!isDate(date)) return { fault: { code: 'bad-date', token: date } };
    return hasHouseRules(game) ? { fault: { code: 'house-daily' } } : { source: { kind: 'daily', date } };
  },
  deck: (deck) => ({ source: { kind: 'deck', deck } }),
  position: (position) => ({ source: { kind: 'position', position } }),
  level: (level) => ({ level: level.trim().toLowerCase() }),
};

/** The cards of `link` as a challenge. */
function withGoal({ source: cards, fault }: Link, text: string, { rules }: Game): Link {
  const goal = parseChallengeGoal(text);
  if (fault) return { fault };
  if (!goal) return { fault: { code: 'bad-challenge', token: text } };
  if (cards?.kind !== 'deal' && cards?.kind !== 'deck' && cards?.kind !== 'position')
    return { fault: { code: 'goal-without-cards' } };
  if (gathers(goal) && !takesGoals(rules)) return { fault: { code: 'goal-needs-relaxed' } };
  if (!hasChoices(rules)) return { fault: { code: 'goal-without-choices' } };
  return { source: { kind: 'challenge', cards, goal } };
}

function readToday(params: URLSearchParams): Link {
  const [text, date] = [params.get('today')!, params.get('date')];
  const ask = TODAY_ASKS.find((each) => each === text.trim().toLowerCase());
  if (!ask) return { fault: { code: 'bad-today', token: text } };
  return date === null || isDate(date)
    ? { today: { ask, date } }
    : { fault: { code: 'bad-date', token: date } };
}

function readPractice(params: URLSearchParams): Link {
  const token = params.get('puzzle')!;
  const practice = parsePractice(token);
  if (!practice) return { fault: { code: 'bad-puzzle', token } };
  return { game: GAMES.relaxed, source: { kind: 'practice', ...practice } };
}

function readStage(params: URLSearchParams): Link {
  const token = params.get('journey')!;
  const stage = /^\d+$/.test(token.trim()) ? Number(token) : 0;
  if (stage < 1 || stage > LAST_STAGE) return { fault: { code: 'bad-stage', token } };
  // The stage's own game takes the place of this one.
  return { game: GAMES[DEFAULT_GAME], source: { kind: 'stage', stage } };
}

/** Each says by itself what is to be played. */
const ALONE = { puzzle: readPractice, today: readToday, journey: readStage };

function readGame(params: URLSearchParams): Link {
  // A link to the solver's screen opens no attempt.
  if (params.has('solve')) return {};
  const [first = '', second] = [...Object.keys(ALONE), ...ASKS, 'goal'].filter((name) => params.has(name));
  const alone = ALONE[first as keyof typeof ALONE] as typeof readStage | undefined;
  if (alone) return second ? { fault: { code: 'two-deals', names: [first, second] } } : alone(params);
  const [ask, other] = ASKS.filter((name) => params.has(name));
  if (!ask && !['game', 'rules', 'goal'].some((name) => params.has(name))) return {};
  const id = params.get('game') ?? DEFAULT_GAME;
  const read = parseGame(id, params.getAll('rules').join());
  if (!read.ok) {
    const plain = parseGame(id);
    return { ...(plain.ok && { game: plain.value }), fault: read.error };
  }
  const game = read.value;
  if (ask && other) return { game, fault: { code: 'two-deals', names: [ask, other] } };
  const link = ask ? READERS[ask](params.get(ask)!, game) : {};
  return { game, ...(params.has('goal') ? withGoal(link, params.get('goal')!, game) : link) };
}

export function parseLink(query: string): Link {
  const params = new URLSearchParams(query);
  const lang = params.get('lang');
  return { ...readGame(params), ...(lang && { lang }) };
}

/** The query and the results of a link that was pasted, perhaps with the rest of its message. */
export function findLink(text: string): { query: string; rivals?: string } | null {
  const [, query, rivals] = new RegExp(`(\\?[a-z]+=[^\\s#]*[\\w-])(${RIVALS_LINK}\\S*)?`).exec(text) ?? [];
  return query ? { query, rivals } : null;
}

function formatSource(source: GameSource): string {
  if (source.kind === 'challenge') return `${formatSource(source.cards)}&goal=${formatGoal(source.goal)}`;
  if (source.kind === 'deal') return `&deal=${source.deal}`;
  if (source.kind === 'daily') return `&daily=${source.date}`;
  return source.kind === 'deck' ? `&deck=${source.deck}` : `&position=${source.position}`;
}

/** Nothing in the notation needs escaping in a query, so links stay readable. */
export function formatLink(game: Game, source?: GameSource): string {
  const rules = hasHouseRules(game) ? `&rules=${formatHouseRules(game.house)}` : '';
  return `?game=${game.id}${rules}${source ? formatSource(source) : ''}`;
}

export const formatTodayLink = (ask: TodayAsk, date?: string): string =>
  `?today=${ask}${date ? `&date=${date}` : ''}`;
