/** The query of a link, as in `docs/interface.md`. */
import { DEFAULT_GAME, hasHouseRules, type Game } from '../engine/games';
import { fail, ok, type Result } from '../engine/result';
import { MAX_DEAL } from '../engine/shuffle';
import { isDate } from './dates';
import type { DeckFault } from './deck/block';
import type { PositionFault } from './position';
import { formatHouseRules, parseGame, type GameTextFault } from './rules';

/** Where the cards of an attempt came from: what a link to them says. */
export type Source =
  | { readonly kind: 'deal'; readonly deal: number }
  | { readonly kind: 'daily'; readonly date: string }
  | { readonly kind: 'deck'; readonly deck: string }
  | { readonly kind: 'position'; readonly position: string };

/** How the fragment of a link that holds progress begins. */
export const PROGRESS_LINK = '#progress=';

const ASKS = ['deal', 'deck', 'daily', 'position', 'level'] as const;
type Ask = (typeof ASKS)[number];

export type LinkFault =
  | GameTextFault
  | { readonly code: 'bad-deal'; readonly token: string }
  | { readonly code: 'bad-date'; readonly token: string }
  | { readonly code: 'two-deals'; readonly names: readonly [Ask, Ask] }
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

function readGame(params: URLSearchParams): Link {
  // A link to the solver's screen opens no attempt.
  if (params.has('solve')) return {};
  const [ask, other] = ASKS.filter((name) => params.has(name));
  if (!ask && !params.has('game') && !params.has('rules')) return {};
  const id = params.get('game') ?? DEFAULT_GAME;
  const read = parseGame(id, params.getAll('rules').join());
  if (!read.ok) {
    const plain = parseGame(id);
    return { ...(plain.ok && { game: plain.value }), fault: read.error };
  }
  const game = read.value;
  if (ask && other) return { game, fault: { code: 'two-deals', names: [ask, other] } };
  return { game, ...(ask && READERS[ask](params.get(ask)!, game)) };
}

export function parseLink(query: string): Link {
  const params = new URLSearchParams(query);
  const lang = params.get('lang');
  return { ...readGame(params), ...(lang && { lang }) };
}

function sourceValue(source: Source): string | number {
  if (source.kind === 'deal') return source.deal;
  if (source.kind === 'daily') return source.date;
  return source.kind === 'deck' ? source.deck : source.position;
}

/** Nothing in the notation needs escaping in a query, so links stay readable. */
export function formatLink(game: Game, source?: Source): string {
  const rules = hasHouseRules(game) ? `&rules=${formatHouseRules(game.house)}` : '';
  return `?game=${game.id}${rules}${source ? `&${source.kind}=${sourceValue(source)}` : ''}`;
}
