/** One line of typed or pasted text, as the cards in it and the tokens that are no card. */
import { RANKS, isCard, type Card } from '../../engine/cards';

export const PILES = ['board', 'waste', 'stock'] as const;
export type Pile = (typeof PILES)[number];

export interface DeckLine {
  /** Where the line's label says that its cards, or those below it, lie. */
  readonly pile?: Pile;
  readonly cards: Card[];
  readonly strays: string[];
  /** The cards, in the stretches between strays. */
  readonly runs: Card[][];
}

const SUIT_SIGNS = '♣♦♥♠♧♢♡♤';
const RANK_WORDS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const RANK = `10|[2-9atjqk]|${RANK_WORDS.join('|')}`;
const SUIT = `clubs?|diamonds?|hearts?|spades?|[cdhs${SUIT_SIGNS}]`;

/** `10 ♥`, `Q-s`, `ace of spades`: a card whose halves stand apart. */
const SPACED = new RegExp(`(?<![\\p{L}\\d])(${RANK})(?: of |[ _-]?)(${SUIT})(?![\\p{L}\\d])`, 'giu');
const RANK_FIRST = /^(?:(?:10|[2-9atjqk])[cdhs♣♦♥♠♧♢♡♤])+$/i;
const SUIT_FIRST = /^(?:[cdhs♣♦♥♠♧♢♡♤](?:10|[2-9atjqk]))+$/i;
/** Any punctuation or drawing separates cards. A question mark does not: it stands for a card unknown. */
const TOKEN = /[\p{L}\p{N}?♣♦♥♠♧♢♡♤\ufffd]+/gu;
/** Zero-width marks, emoji selectors, and a terminal's colour codes. */
const INVISIBLE = /[\p{Cf}\p{Variation_Selector}]|\p{Cc}\[[\d;]{0,40}m/gu;
/** `Stock:`, `[12:01] Sam:`, `Row 3`, `2.`, and a spreadsheet's row number. */
const LABELS = [
  /^.*[:=]/,
  /^\W*(?:deck|deal|game|row|stock|waste|board|pyramid|tableau)\b(?:\W{0,3}\d+\b(?! ?[♣♦♥♠]))?/i,
  /^\W*\d+(?=[.)\t,;]\s*\S)/,
];

/** Unicode's playing cards run spades, hearts, diamonds, clubs, with a knight between jack and queen. */
function pictureCard(picture: string): string {
  const index = picture.codePointAt(0)! - 0x1f0a0;
  return ` ${'?A23456789TJ?QK?'[index % 16]}${'shdc'[index >> 4]} `;
}

function withoutDecoration(line: string): string {
  const link = /[?&]deck=([^&#\s]+)/.exec(line)?.[1]?.replace(/%2[0c]/gi, ' ');
  return (link ?? line)
    .normalize('NFKC')
    .replace(INVISIBLE, '')
    .replace(/[&:](club|diam|heart|spade)(?:ond)?s[;:]/gi, (_, suit: string) => `${suit[0]} `)
    .replace(/&nbsp;|<\/?[a-z][^<>]{0,200}>/gi, ' ')
    .replace(/❤/g, '♥')
    .replace(/[\u{1f0a0}-\u{1f0df}]/gu, pictureCard);
}

function toCard(rank: string, suit: string): string {
  const sign = SUIT_SIGNS.indexOf(suit);
  const letter = rank === '10' ? 'T' : (RANKS[RANK_WORDS.indexOf(rank.toLowerCase())] ?? rank.toUpperCase());
  return letter + (sign < 0 ? suit[0]!.toLowerCase() : 'cdhs'[sign % 4]);
}

function tokenise(text: string): DeckLine {
  const line: DeckLine = { cards: [], strays: [], runs: [[]] };
  const joined = text.replace(SPACED, (_, rank: string, suit: string) => toCard(rank, suit));
  for (const [token] of joined.matchAll(TOKEN)) {
    const suitFirst = token.length <= 3 && SUIT_FIRST.test(token);
    for (const part of suitFirst ? [token.slice(1) + token[0]] : splitRun(token)) {
      const card = RANK_FIRST.test(part) ? toCard(part.slice(0, -1), part.slice(-1)) : part;
      if (isCard(card)) {
        line.cards.push(card);
        line.runs.at(-1)!.push(card);
      } else {
        line.strays.push(part);
        line.runs.push([]);
      }
    }
  }
  return line;
}

/** Cards typed with no separator. A long run with a typo is split too, so that the message can name it. */
function splitRun(token: string): string[] {
  const parts = token.match(/(?:10|[2-9atjqk])[cdhs♣♦♥♠♧♢♡♤]|.[^\djqk]?/giu)!;
  const good = parts.filter((part) => RANK_FIRST.test(part)).length;
  return good === parts.length || (good > 3 && good * 2 > parts.length) ? parts : [token];
}

const COMMENT = /(?:^|\s)(?:#|\/\/).*/;

/** In `Deal #12: …`, before any card, the sign starts a number and not a comment. */
function withoutComment(text: string): string {
  const number = /^(?:[^#]{1,60}# ?|#)\d+\b(?! ?[♣♦♥♠])/.exec(text)?.[0] ?? '';
  const isLabel = !number.includes('//') && tokenise(number).cards.length === 0;
  return text.slice(isLabel ? number.length : 0).replace(COMMENT, '');
}

function pileOf(text: string): Pile | undefined {
  const word = /^\W*(?:(stock|waste)|board|pyramid|tableau|row)\b/i.exec(text);
  return word ? ((word[1]?.toLowerCase() as Pile | undefined) ?? 'board') : undefined;
}

export function readDeckLine(raw: string): DeckLine {
  const text = withoutComment(withoutDecoration(raw));
  const line = withoutLabel(text);
  return line.strays.length === 0 ? { ...line, pile: pileOf(text) } : line;
}

function withoutLabel(text: string): DeckLine {
  const whole = tokenise(text);
  if (whole.strays.length === 0) return whole;
  const unlabelled = LABELS.reduce((rest, label) => {
    const head = label.exec(rest)?.[0] ?? '';
    const { cards, strays } = tokenise(head);
    return cards.length > strays.length ? rest : rest.slice(head.length);
  }, text);
  const rest = tokenise(unlabelled);
  // What is left of `Saved: 12 May` is still a title, and is judged as the whole line.
  return rest.cards.length === 0 && rest.strays.length > 0 && whole.cards.length === 0 ? whole : rest;
}
