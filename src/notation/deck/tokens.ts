/** The one tokeniser: a line of typed or pasted text, as cards, ranks and words. */
import { RANKS, isCard, type Card } from '../../engine/cards';

/** With neither `card` nor `ranks`, the token is a stray. */
export interface Token {
  readonly text: string;
  readonly card?: Card;
  /** One or more ranks with no suit, in upper case, as written: `Q`, `10`, `772QQ`. */
  readonly ranks?: string;
}

const SIGNS = '♣♦♥♠♧♢♡♤';
const RANK_WORDS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const RANK = '10|[2-9atjqk]';
const SUIT = `[cdhs${SIGNS}]`;

/** `10 ♥`, `Q-s`, `ace of spades`: a card whose halves stand apart. */
const SPACED = new RegExp(
  `(^|[^\\p{L}\\d])(${RANK}|${RANK_WORDS.join('|')})(?: of |[ _-]?)(clubs?|diamonds?|hearts?|spades?|${SUIT})(?![\\p{L}\\d])`,
  'giu',
);
const RANK_FIRST = new RegExp(`^(?:${RANK})${SUIT}$`, 'i');
const SUIT_FIRST = new RegExp(`^${SUIT}(?:${RANK})$`, 'i');
const PART_OF_RUN = new RegExp(`(?:${RANK})${SUIT}|.[^\\djqk]?`, 'giu');
/** Any punctuation or drawing separates cards. A question mark does not: it stands for a card unknown. */
const TOKEN = new RegExp(`[\\p{L}\\p{N}?${SIGNS}]+`, 'gu');
/** Zero-width marks, emoji selectors, and a terminal's colour codes. */
const INVISIBLE = /[\p{Cf}\p{Variation_Selector}]|\p{Cc}\[[\d;]{0,40}m/gu;

/** Unicode's playing cards run spades, hearts, diamonds, clubs, with a knight between jack and queen. */
function pictureCard(picture: string): string {
  const index = picture.codePointAt(0)! - 0x1f0a0;
  return ` ${'?A23456789TJ?QK?'[index % 16]}${'shdc'[index >> 4]} `;
}

/** A Markdown link holds its address twice, and the one that shows may be cut short. */
const deckInLink = (line: string): string | undefined =>
  [...line.matchAll(/[?&;]deck=([^&#\s\])]+)/g)]
    .map((match) => match[1]!.replace(/%2[0c]/gi, ' '))
    .sort((a, b) => b.length - a.length)[0];

/** The line without markup, and with each way of drawing a suit as a plain one. */
export const plain = (line: string): string =>
  (deckInLink(line) ?? line)
    .normalize('NFKC')
    .replace(INVISIBLE, '')
    .replace(/[&:](club|diam|heart|spade)(?:ond)?s[;:]/gi, (_, suit: string) => `${suit[0]} `)
    .replace(/&nbsp;|<\/?[a-z][^<>]{0,200}>/gi, ' ')
    // A spreadsheet's error is a card unknown, and no comment.
    .replace(/#(?:N\/A|(?:REF|VALUE|NAME|DIV\/0)[!?])/g, '?')
    .replace(/❤/g, '♥')
    .replace(/[\u{1f0a0}-\u{1f0df}]/gu, pictureCard);

const rankLetter = (rank: string): string =>
  RANKS[RANK_WORDS.indexOf(rank.toLowerCase())] ?? rank.toUpperCase();

function spell(rank: string, suit: string): string {
  const sign = SIGNS.indexOf(suit);
  return rankLetter(rank).replace('10', 'T') + (sign < 0 ? suit[0]!.toLowerCase() : 'cdhs'[sign % 4]);
}

/** Cards typed with no separator. A long run with a typo is split too, so that the message can name it. */
function split(word: string): string[] {
  if (SUIT_FIRST.test(word)) return [word.slice(1) + word[0]];
  const parts = word.match(PART_OF_RUN)!;
  const good = parts.filter((part) => RANK_FIRST.test(part)).length;
  return good === parts.length || (good > 3 && good * 2 > parts.length) ? parts : [word];
}

export function tokenOf(text: string): Token {
  const card = RANK_FIRST.test(text) ? spell(text.slice(0, -1), text.slice(-1)) : '';
  if (isCard(card)) return { text, card };
  return /^(?:[\datjqk]+|ace|ten|jack|queen|king)$/i.test(text)
    ? { text, ranks: rankLetter(text) }
    : { text };
}

export function tokenise(text: string): Token[] {
  const joined = text.replace(
    SPACED,
    (_, gap: string, rank: string, suit: string) => gap + spell(rank, suit),
  );
  return (joined.match(TOKEN) ?? []).flatMap(split).map(tokenOf);
}
