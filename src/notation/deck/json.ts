/** JSON as lists of cards, each with the pile that its name gives it. */
import { tokenise } from './tokens';

export const PILES = ['board', 'waste', 'stock'] as const;
export type Pile = (typeof PILES)[number];
type List = { readonly pile: Pile; readonly text: string };

const OPENS = /^\s*[[{]/;
const NAMES = { board: /board|pyramid|tableau|^row/i, waste: /waste|discard/i, stock: /stock|talon|draw/i };

/** The line on which the brackets that begin this one are closed. */
export function closingLine(lines: readonly string[], at: number): number {
  if (!OPENS.test(lines[at]!)) return at;
  for (let depth = 0; at < lines.length; at++) {
    for (const [mark] of lines[at]!.matchAll(/\\.|"[^"]*"|[[\]{}]/g))
      depth += Number('[{'.includes(mark)) - Number(']}'.includes(mark));
    if (depth <= 0) break;
  }
  return at;
}

const isPlain = (value: unknown): boolean => typeof value !== 'object' || value === null;

const isShort = (value: unknown): boolean => isPlain(value) && String(value).length < 20;

/** An item that stands for one card: `"Th"`, `10`, `{"card": "Th"}` or `{"rank": 10, "suit": "hearts"}`. */
function cardIn(item: unknown): string | undefined {
  if (isPlain(item)) {
    const [first, second] = tokenise(String(item));
    return second || (first?.ranks?.length ?? 0) > 2 ? undefined : String(item ?? '?');
  }
  const { suit, value, rank = value } = item as Record<string, unknown>;
  const fields = Array.isArray(item) ? [] : Object.values(item as object);
  const cards = fields.every(isShort) ? fields.filter((field) => tokenise(String(field))[0]?.card) : [];
  return cards.join(', ') || (rank === undefined ? undefined : [rank, suit].join(' '));
}

function walk(value: unknown, pile: Pile): List[] {
  if (isPlain(value)) return [{ pile, text: String(value ?? '') }];
  const fields = Object.entries(value as object);
  const hasBoard = fields.some(([key]) => NAMES.board.test(key));
  const cards = Array.isArray(value) ? value.map(cardIn) : [hasBoard ? undefined : cardIn(value)];
  if (!cards.includes(undefined)) return [{ pile, text: cards.join(', ') }];
  return fields.flatMap(([key, field]) => {
    // Beside a board, the deck is what is left of it. A word under any other name is a seed or a title.
    const named = PILES.find((each) => NAMES[each].test(hasBoard ? key.replace(/deck/i, 'stock') : key));
    const isNote = !named && !/\d/.test(key) && isShort(field);
    return isNote ? [] : walk(field, named ?? pile);
  });
}

/** Null for what is not JSON, and for a bare list of numbers on one line, which is a row like any other. */
export function listsIn(text: string): List[] | null {
  if (!OPENS.test(text) || /^\s*\[[^[{\n"]*$/.test(text)) return null;
  try {
    return walk(JSON.parse(text.trim().replace(/[,;]$/, '')), 'board');
  } catch {
    return null;
  }
}
