/** A text as lines, without markup and comments. JSON gives a line for each of its lists. */
import { closingLine, listsIn, type Pile } from './json';
import { tokenise } from './tokens';

/** Lines count from 1. */
export type Lines = readonly [first: number, last: number];

export interface Line {
  readonly lines: Lines;
  readonly text: string;
  /** Only in JSON, where a list was set apart on purpose and not by the width of a window. */
  readonly pile?: Pile;
}

/** Zero-width marks, emoji selectors, and a terminal's colour codes. */
const INVISIBLE = /[\p{Cf}\p{Variation_Selector}]|\p{Cc}\[[\d;]{0,40}m/gu;
/** A row in brackets with a card to a line, as in source code, is still one row. */
const TALL_ROW = /\[\r?\n(?:[ \t]*[^\s[\]]{1,6}\r?\n){1,8}[ \t]*\]/g;

/** UTF-16 with no byte order mark comes out of a decoder with a NUL beside each letter. */
export const splitLines = (text: string): string[] =>
  text.replaceAll('\0', '').split(/\r\n|[\n\r\u0085\u2028\u2029]/);

/** Unicode's playing cards run spades, hearts, diamonds, clubs, with a knight between jack and queen. */
function pictureCard(picture: string): string {
  const index = picture.codePointAt(0)! - 0x1f0a0;
  return ` ${'?A23456789TJ?QK?'[index % 16]}${'shdc'[index >> 4]} `;
}

function plain(raw: string): string {
  // A Markdown link holds its address twice, and the one that shows may be cut short.
  const linked = [...raw.matchAll(/[?&;]deck=([^&#\s\])]+)/g)].map(([, deck]) => deck!);
  const text = (linked.sort((a, b) => b.length - a.length)[0]?.replace(/%2[0c]/gi, ' ') ?? raw)
    .normalize('NFKC')
    .replace(INVISIBLE, '')
    .replace(/[&:](club|diam|heart|spade)(?:ond)?s[;:]/gi, (_, suit: string) => `${suit[0]} `)
    .replace(/&nbsp;|<\/?[a-z][^<>]{0,200}>/gi, ' ')
    // A spreadsheet's error is a card unknown, and no comment.
    .replace(/#(?:N\/A|(?:REF|VALUE|NAME|DIV\/0)[!?])/g, '?')
    .replace(/❤/g, '♥')
    .replace(/[\u{1f0a0}-\u{1f0df}]/gu, pictureCard);
  // In `Deal #12: …`, before any card, the sign starts a number and not a comment.
  const number = /^(?:[^#]{1,60}# ?|#)\d+\b(?! ?[♣♦♥♠])/.exec(text)?.[0] ?? '';
  const isLabel = !number.includes('//') && !tokenise(number).some(({ card }) => card);
  return text.slice(isLabel ? number.length : 0).replace(/(?:^|\s)(?:#|\/\/).*/, '');
}

/** Only punctuation, or only a comment. There may be millions, so they go no further. */
const isBlank = (raw: string): boolean =>
  !/[\p{L}\p{N}\p{So}?]/u.test(raw) || (/^\s*(?:\/\/|#[^\d#]*$)/.test(raw) && !raw.includes('deck='));

/** One at a time, so that nothing after a faulty line is read. */
export function* linesOf(text: string): Generator<Line> {
  const all = splitLines(text.replace(TALL_ROW, (row) => row.replace(/\s+/g, ' ') + row.replace(/.+/g, '')));
  for (let at = 0; at < all.length;) {
    const [first, span] = [at + 1, all.slice(at, closingLine(all, at) + 1)];
    at += span.length;
    const lists = listsIn(span.join('\n'));
    for (const { pile, text } of lists ?? []) yield { lines: [first, at], text: plain(text), pile };
    for (const [index, raw] of lists ? [] : span.entries())
      if (!isBlank(raw)) yield { lines: [first + index, first + index], text: plain(raw) };
  }
}
