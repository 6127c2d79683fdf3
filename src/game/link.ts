import { readDeck } from '../notation/deck/read';
import { DEFAULT_GAME, GAME_IDS, isGameId, type GameId } from '../engine/games';
import { formatDeck } from '../notation/cards';
import { fail, ok, quote, type Result } from '../engine/result';
import { MAX_DEAL } from '../engine/shuffle';
import { describeDeckFault } from '../text/describeDeckFault';
import { deckText } from '../text/en/decks';
import type { Source } from './attempt';
import { isDate, latestDate } from './calendar';

/** As much of a link as could be read, and the fault of the rest. */
export interface Link {
  readonly game?: GameId;
  readonly source?: Source;
  readonly error?: string;
}

/** Takes `12345`, and the ways people write it: `#12345`, `12,345`, `Deal 12 345`. */
export function parseDealNumber(text: string): Result<number> {
  const bare = text
    .normalize('NFKC')
    .trim()
    .replace(/^(?:deal)?\s*#?/i, '');
  const deal = /^(?:\d+|\d{1,3}(?:[ ,.'’]\d{3})+)$/.test(bare) ? Number(bare.replace(/\D/g, '')) : NaN;
  return deal <= MAX_DEAL
    ? ok(deal)
    : fail(`${quote(text)} is not a deal number. They run from 0 to ${MAX_DEAL}.`);
}

const READERS: Record<Source['kind'], (text: string, now: number) => Result<Source>> = {
  deal(text) {
    const deal = parseDealNumber(text);
    return deal.ok ? ok({ kind: 'deal', deal: deal.value }) : deal;
  },
  deck(text) {
    const deck = readDeck(text);
    return deck.ok
      ? ok({ kind: 'deck', deck: deck.value.deck })
      : fail(`Bad deck: ${describeDeckFault(deck.error, deckText).replace(/^Line 1: /, '')}`);
  },
  daily(date, now) {
    if (!isDate(date))
      return fail(`${quote(date)} is not a date. A daily link needs one such as 2026-12-25.`);
    return date > latestDate(now)
      ? fail(`The daily challenge of ${date} has not begun yet.`)
      : ok({ kind: 'daily', date });
  },
};

export function parseLink(query: string, now: number): Link {
  const params = new URLSearchParams(query);
  const named = params.get('game');
  const [kind, other] = (['deal', 'deck', 'daily'] as const).filter((key) => params.has(key));
  if (named === null && !kind) return {};
  const game = named?.trim().toLowerCase() ?? DEFAULT_GAME;
  if (!isGameId(game))
    return { error: `There is no game ${quote(named!)}. The games are ${GAME_IDS.join(', ')}.` };
  if (!kind) return { game };
  if (other) return { game, error: `It gives both "${kind}" and "${other}", and can have only one.` };
  const source = READERS[kind](params.get(kind)!, now);
  return source.ok ? { game, source: source.value } : { game, error: source.error };
}

export function formatLink(game: GameId, source: Source): string {
  const value =
    source.kind === 'deal' ? source.deal : source.kind === 'daily' ? source.date : formatDeck(source.deck);
  return `?game=${game}&${source.kind}=${value}`;
}
