/** What a newcomer is shown at the table, each thing when it first matters. */
import { rankOf, type Card } from '../engine/cards';
import { cardsOf, remove, sameMove, stockMove, type Move } from '../engine/moves';
import { outcomeOf, removals } from '../engine/outcome';
import type { Position } from '../engine/position';
import type { Rules } from '../engine/rules';

/** What sets a game apart, the most surprising first. It is read from the rules, so it holds under house rules. */
const RULES = {
  cover: (rules) => rules.cover,
  neighbours: (rules) => rules.match === 'neighbour',
  columns: (rules) => rules.stock === 'none',
  refill: (rules) => rules.stock === 'refill',
  three: (rules) => rules.stock === 'three',
  threeWastes: (rules) => rules.stock === 'threeWastes',
  inverted: (rules) => rules.board === 'inverted',
  pack: (rules) => rules.goal === 'pack',
  endless: (rules) => rules.redeals === Infinity,
  board: () => true,
} satisfies Record<string, (rules: Rules) => boolean>;

export type Rule = keyof typeof RULES;
export const POINTERS = ['pair', 'king', 'stockPair', 'turn'] as const;
export type Pointer = (typeof POINTERS)[number];

export type Lesson =
  | { readonly kind: 'rule'; readonly rule: Rule; readonly move: Move | null }
  | { readonly kind: Pointer; readonly move: Move };

/** Jacks and queens paired before their values are taken as learnt. */
export const COURTS_TO_LEARN = 16;
/** The name that their count is kept under, beside the lessons. */
export const COURTS = 'courts';

export const ruleOf = (rules: Rules): Rule =>
  (Object.keys(RULES) as Rule[]).find((rule) => RULES[rule](rules))!;

function pointerOf({ rules, stock, wastes }: Position, move: Move): Pointer | null {
  if (move.kind !== 'remove') return move.kind === 'turn' ? 'turn' : null;
  if (move.cards.length === 1) return 'king';
  const inPiles = (card: Card): boolean => card === stock[0] || card === wastes[0]?.at(-1);
  if (rules.stock === 'open' && move.cards.every(inPiles)) return 'stockPair';
  return rules.match === 'thirteen' ? 'pair' : null;
}

/** It points only at a move that is among the `safe`. */
export function lessonFor(
  position: Position,
  learnt: readonly string[],
  safe: readonly Move[],
): Lesson | null {
  const rule = ruleOf(position.rules);
  const toShow = POINTERS.filter((pointer) => !learnt.includes(pointer));
  if ((toShow.length === 0 && learnt.includes(rule)) || outcomeOf(position) !== 'playing') return null;
  const found = removals(position).map((cards) => remove(...cards));
  const offered = found.length > 0 ? found : [stockMove(position) ?? []].flat();
  const moves = offered.filter((move) => safe.some((other) => sameMove(move, other)));
  const pointers = toShow.flatMap((kind) =>
    moves.filter((move) => pointerOf(position, move) === kind).map((move) => ({ kind, move })),
  );
  const [first = null] = pointers;
  // The rule is the first thing said, with a pair to show for it; but a newcomer with no pair needs the way on.
  if (learnt.includes(rule) || (position.moves > 0 && first && first.kind !== 'pair')) return first;
  return { kind: 'rule', rule, move: first?.kind === 'pair' || first?.kind === 'turn' ? first.move : null };
}

/** What making this move shows that the player knows. */
export function shownBy(before: Position, move: Move): string[] {
  return [pointerOf(before, move) ?? [], cardsOf(move).length > 1 ? ruleOf(before.rules) : []].flat();
}

export const courtsIn = ({ rules }: Position, move: Move): number =>
  rules.match === 'thirteen' ? cardsOf(move).filter((card) => 'JQ'.includes(rankOf(card))).length : 0;
