/** Which tokens of a line belong to a deck, and which are labels, comments and talk around it. */
import { PACK, rankOf } from '../../engine/cards';
import { plain, tokenOf, tokenise, type Token } from './tokens';

export const PILES = ['board', 'waste', 'stock'] as const;
export type Pile = (typeof PILES)[number];

/** `12 3` is a title in a deck with suits and a row in one without, so a line is read both ways. */
export interface Line {
  /** Where the line's label says that its cards, or those below it, lie. */
  readonly pile: Pile | undefined;
  /** All but the label. */
  readonly tokens: readonly Token[];
  /** As a row of cards, with any strays among them; empty for a title. */
  readonly cards: readonly Token[];
  /** The same, as a row of ranks. */
  readonly ranks: readonly Token[];
}

/** A line with no words and no cards, such as a date, is a title only if it is short. */
export const TITLE_TOKENS = 8;
/** No row is this long, so ranks amid words are taken for a stock or a deck only from here up. */
const PILE_OF_RANKS = 20;

/** `Stock:`, `[12:01] Sam:`, `Row 3`, `2.`, and a spreadsheet's row number. */
const LABELS = [
  /^.*[:=]/,
  /^\W*(?:deck|deal|game|row|stock|waste|board|pyramid|tableau)\b(?:\W{0,3}\d+\b(?! ?[♣♦♥♠]))?/i,
  /^\W*\d+(?=[.)\t,;]\s*\S)/,
];
/** Before ranks alone a number may be a card, so fewer labels are safe: `Row 3`, `Stock (24):`, `2.`. */
const RANK_LABEL =
  /^\W*(?:row\W{0,3}\d\b ?[:=]?|(?:stock|waste|board|pyramid|tableau)\b(?:[^:=]*[:=]|\W*\(\d+\))?|\p{L}{3,} \d+ ?:|\d+[.):](?= ))/iu;
const DATE = /\b(?:\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]20\d\d)\b/;

export const hasWords = (tokens: readonly Token[]): boolean =>
  tokens.some(({ text, card }) => !card && /\p{L}{3}|[^\p{ASCII}♣♦♥♠]{2}/u.test(text));

const countCards = (tokens: readonly Token[]): number => tokens.filter(({ card }) => card).length;
const countRanks = (tokens: readonly Token[]): number =>
  tokens.reduce((sum, { ranks }) => sum + (ranks?.length ?? 0), 0);

/** The longest stretch of tokens that all have this field. */
function longestRun(tokens: readonly Token[], field: 'card' | 'ranks'): Token[] {
  const runs: Token[][] = [[]];
  for (const token of tokens) {
    if (token[field]) runs.at(-1)!.push(token);
    else runs.push([]);
  }
  const size = field === 'card' ? countCards : countRanks;
  return runs.reduce((longest, run) => (size(run) > size(longest) ? run : longest));
}

/** In `Deal #12: …`, before any card, the sign starts a number and not a comment. */
function withoutComment(text: string): string {
  const number = /^(?:[^#]{1,60}# ?|#)\d+\b(?! ?[♣♦♥♠])/.exec(text)?.[0] ?? '';
  const isLabel = !number.includes('//') && countCards(tokenise(number)) === 0;
  return text.slice(isLabel ? number.length : 0).replace(/(?:^|\s)(?:#|\/\/).*/, '');
}

function withoutLabel(text: string): Token[] {
  const whole = tokenise(text);
  if (countCards(whole) === whole.length) return whole;
  const rest = tokenise(
    LABELS.reduce((left, label) => {
      const head = label.exec(left)?.[0] ?? '';
      const tokens = tokenise(head);
      return countCards(tokens) * 2 > tokens.length ? left : left.slice(head.length);
    }, text),
  );
  // What is left of `Saved: 12 May` is still a title, and is judged as the whole line.
  return rest.length > 0 && countCards(whole) === 0 ? whole : rest;
}

/** Among words, a few cards are talk (`as` and `ah` are words too), and a whole deck is a deck. */
function asCards(tokens: Token[]): Token[] {
  const cards = countCards(tokens);
  if (!hasWords(tokens)) return cards === 0 && tokens.length <= TITLE_TOKENS ? [] : tokens;
  if (cards <= Math.min(tokens.length - cards, 3)) return [];
  const run = longestRun(tokens, 'card');
  return run.length === PACK.length && cards <= PACK.length + 3 ? run : tokens;
}

/** In a long line every rank stands apart, so `14` is no ace and four. A typo in a run is cut out of it. */
function rankTokens(text: string): Token[] {
  const tokens = tokenise(text.replace(DATE, ' '));
  const spaced = tokens.length > PACK.length / 2;
  return tokens.flatMap((token) => {
    if (token.card) return { ...token, ranks: rankOf(token.card) };
    if (token.ranks) return spaced && !/^(?:1[0-3]|.)$/.test(token.ranks) ? { text: token.text } : token;
    const isRun = /^(?=.*\d)[\datjqk]*(?:.|\?+)[\datjqk]*$/i.test(token.text) && token.text.length > 3;
    return isRun ? token.text.match(/[\datjqk]+|./gi)!.map(tokenOf) : token;
  });
}

function asRanks(text: string): Token[] {
  const row = rankTokens(text.replace(RANK_LABEL, ''));
  const strays = row.filter(({ ranks }) => !ranks);
  if (!hasWords(strays) && !/[:=]/.test(text.replace(RANK_LABEL, '')))
    return countRanks(row) > strays.length + 4 * countCards(row) && strays.length <= PACK.length / 2
      ? row
      : [];
  const run = longestRun(rankTokens(text.replace(/^.*[:=]|^\W*(?:deal|game)\W{0,3}\d+/i, '')), 'ranks');
  return countRanks(run) >= PILE_OF_RANKS && countCards(run) === 0 ? run : [];
}

function pileOf(text: string): Pile | undefined {
  const word = /^\W*(?:(stock|waste)|board|pyramid|tableau|row)\b/i.exec(text);
  return word ? ((word[1]?.toLowerCase() as Pile | undefined) ?? 'board') : undefined;
}

export function readLine(raw: string): Line {
  const text = withoutComment(plain(raw));
  const tokens = withoutLabel(text);
  const isClean = countCards(tokens) === tokens.length;
  const ranks = isClean && tokens.length > 0 ? [] : asRanks(text);
  return {
    pile: isClean || ranks.length > 0 ? pileOf(text) : undefined,
    tokens,
    cards: asCards(tokens),
    ranks,
  };
}
