/** `BOARD/STOCK/WASTE/REDEALS`, as in `docs/interface.md`. */
import { isCard, type Card } from '../engine/cards';
import type { Position } from '../engine/position';
import { fail, ok, type Result } from '../engine/result';
import { wasteCount, type Rules } from '../engine/rules';
import { checkSetup, type Setup, type SetupFault } from '../engine/setup';
import { formatRedeals } from './rules';

const EMPTIED = '--';
const UNSEEN = '??';

export type PositionFault =
  | SetupFault
  | { readonly code: 'position-parts'; readonly found: number }
  | { readonly code: 'not-a-card'; readonly token: string; readonly pile: 'board' | 'stock' | 'waste' }
  | { readonly code: 'bad-redeals'; readonly token: string };

/** Two characters to a place, or three for `10h`. Phones and word processors turn `--` into a dash. */
const tokensOf = (text: string): string[] =>
  text.replace(/[–—]/g, EMPTIED).match(/10[^\s,]|[^\s,]{1,2}/g) ?? [];

const spelt = (token: string): string =>
  (token.slice(0, -1).toUpperCase() + token.slice(-1).toLowerCase())
    .replace('10', 'T')
    .replace(/[♣♦♥♠]/, (sign) => 'cdhs'['♣♦♥♠'.indexOf(sign)]!);

const isStray = (token: string, gap?: string): boolean => token !== gap && !isCard(spelt(token));
const cardsOf = (text: string): (Card | null)[] =>
  tokensOf(text)
    .map(spelt)
    .map((card) => (isCard(card) ? card : null));

/** Whether the text has a position's four parts, be they sound or not. A deck or a link has not. */
export const looksLikePosition = (text: string): boolean => /^(?:[^/:]*\/){3}\s*(?:\d|any)\s*$/i.test(text);

/** Reads the text only; `checkSetup` says whether the rules allow it. */
export function parseSetup(text: string, rules: Rules): Result<Setup, PositionFault> {
  const parts = text
    .normalize('NFKC')
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .split('/');
  if (parts.length !== 4) return fail({ code: 'position-parts', found: parts.length });
  const [board, stock, waste, redeals] = parts.map((part) => part.trim()) as [string, string, string, string];

  const piles = [
    ['board', board, EMPTIED],
    ['stock', stock, UNSEEN],
    ['waste', waste, undefined],
  ] as const;
  for (const [pile, cards, gap] of piles) {
    const token = tokensOf(cards).find((each) => isStray(each, gap));
    if (token) return fail({ code: 'not-a-card', token, pile });
  }
  if (!/^(\d{1,9}|any)$/i.test(redeals)) return fail({ code: 'bad-redeals', token: redeals });

  const wanted = wasteCount(rules);
  const wastes = waste === '' ? Array<string>(wanted).fill('') : wanted > 1 ? waste.split(',') : [waste];
  return ok({
    board: cardsOf(board),
    stock: cardsOf(stock),
    wastes: wastes.map((pile) => cardsOf(pile) as Card[]),
    redealsLeft: /\d/.test(redeals) ? Number(redeals) : Infinity,
  });
}

export function parsePosition(text: string, rules: Rules): Result<Position, PositionFault> {
  const setup = parseSetup(text, rules);
  return setup.ok ? checkSetup(rules, setup.value) : setup;
}

/** With no spaces, for links and saves, unless `gap` is one. A `Position` is a `Setup` too. */
export function formatPosition({ board, stock, wastes, redealsLeft }: Setup, gap: '' | ' ' = ''): string {
  return [
    board.map((card) => card ?? EMPTIED).join(gap),
    stock.map((card) => card ?? UNSEEN).join(gap),
    wastes.map((waste) => waste.join(gap)).join(`,${gap}`),
    formatRedeals(redealsLeft),
  ].join(`${gap}/${gap}`);
}
