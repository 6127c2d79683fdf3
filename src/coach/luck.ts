/** Was the losing move a mistake, or the better bet that the stock happened to punish? */
import type { Card } from '../engine/cards';
import type { Position } from '../engine/position';
import { seeded, shuffled } from '../engine/shuffle';
import { advance, type Run, type RunMove } from '../play/run';
import type { Reason } from './reasons/reason';
import { runVerdict } from './solveRun';
import { isForeseen } from './warning';

/** `betterBet` is bad luck too: the move played wins clearly more often than any that happened to win. */
export type LuckVerdict = 'avoidable' | 'unlucky' | 'betterBet' | 'unclear';

export interface Luck {
  readonly verdict: LuckVerdict;
  readonly avoidable: boolean;
  /**
   * Of this many different orders of the unseen cards, how many stay winnable after the move played and the other.
   * Where their order has no bearing, only the true one is counted.
   */
  readonly orders: number;
  readonly played: number;
  readonly other: number;
  /** Of the moves that did keep the game winnable, the one that does so most often. */
  readonly otherMove: RunMove;
}

/** `move` loses `run` for `reason`, and each of `better` keeps it. */
export interface Choice {
  readonly run: Run;
  readonly move: RunMove;
  readonly reason: Reason;
  readonly better: readonly RunMove[];
}

/** Up to five cards have 120 orders at most, and all are tried. More get a sample. */
const FEW_CARDS = 5;
const SAMPLE = 100;
/** For each verdict. An order that reaches it is left out, and too many of those end the count. */
const LIMIT = 60_000;
const MOST_UNDECIDED = 25;
const FEWEST_ORDERS = 30;
/** A lead of less than this share is finer than a person could weigh. */
const CLEAR_LEAD = 0.15;
/** A sample's lead is trusted to within this many standard errors. */
const ERRORS = 2;
/** A sample cannot tell fewer wins than this from none. */
const FEWEST_WINS = 5;

/** The stock cards that the player has not seen, after making `moves`. They are always its last. */
export function unseenCards({ rules, stock }: Position, moves: readonly RunMove[]): readonly Card[] {
  const kinds = moves.map(({ kind }) => kind);
  if (kinds.lastIndexOf('redeal') > kinds.lastIndexOf('next')) return [];
  return stock.slice(rules.stock === 'open' ? 1 : 0);
}

const everyOrder = (cards: readonly Card[]): Card[][] =>
  cards.length === 0
    ? [[]]
    : cards.flatMap((card) => everyOrder(cards.filter((it) => it !== card)).map((rest) => [card, ...rest]));

function someOrders(cards: readonly Card[]): Card[][] {
  const random = seeded('luck');
  const orders = new Map<string, Card[]>();
  while (orders.size < SAMPLE) {
    const order = shuffled(cards, random);
    orders.set(order.join(), order);
  }
  return [...orders.values()];
}

/** Whether the reason rests only on cards that the player could see, and so holds in every order of the rest. */
function isVisible({ run, move, reason }: Choice): boolean {
  if (reason.kind === 'too-few') return !!reason.cause;
  if (reason.kind === 'short') return !reason.walked;
  if (reason.kind === 'buried') return isForeseen(run, move);
  return ['stranded', 'deadlock', 'odd', 'tangle'].includes(reason.kind);
}

/** For each order, whether the game stays winnable after one move. */
type Outcomes = readonly boolean[];

const wins = (outcomes: Outcomes): number => outcomes.filter(Boolean).length;

/** By what share `other` may lead. Both met the same orders, so only those in which they differ add error. */
function leadOf(other: Outcomes, played: Outcomes, all: boolean): { least: number; most: number } {
  const orders = played.length;
  const lead = (wins(other) - wins(played)) / orders;
  const differ = other.filter((won, at) => won !== played[at]).length / orders;
  const error = all ? 0 : ERRORS * Math.sqrt((differ - lead ** 2) / orders);
  return { least: lead - error, most: lead + error };
}

export function verdictOf(played: Outcomes, others: readonly Outcomes[], all: boolean): LuckVerdict {
  const leads = others.map((other) => leadOf(other, played, all));
  const enough = all ? 1 : FEWEST_WINS;
  if (leads.some(({ least }) => least >= CLEAR_LEAD)) return 'avoidable';
  if (wins(played) === 0 && others.some((other) => wins(other) >= enough)) return 'avoidable';
  // A move is not excused unless it is seen to win sometimes.
  if (wins(played) < enough || leads.some(({ most }) => most >= CLEAR_LEAD)) return 'unclear';
  return leads.every(({ most }) => most <= -CLEAR_LEAD) ? 'betterBet' : 'unlucky';
}

/**
 * `hidden` are the last cards of the stock. A tie between the better moves goes to the earlier.
 * Null if the solver cannot say, or if boards that the player has not seen bear on it.
 */
export function judgeLuck(choice: Choice, hidden: readonly Card[]): Luck | null {
  const { run, move, better } = choice;
  if (run.ahead.length > 0) return null;
  const unseen = hidden.length;
  const luckOf = ([played = [], ...others]: readonly Outcomes[], all: boolean): Luck => {
    const verdict = verdictOf(played, others, all);
    const other = Math.max(...others.map(wins));
    const otherMove = better[others.map(wins).indexOf(other)]!;
    const counts = { orders: played.length, played: wins(played), other };
    return { verdict, avoidable: verdict === 'avoidable', ...counts, otherMove };
  };
  if (unseen < 2 || isVisible(choice)) return luckOf([[false], [true]], true);

  const moves = [move, ...better];
  const outcomes = moves.map((): boolean[] => []);
  let undecided = 0;
  for (const order of unseen > FEW_CARDS ? someOrders(hidden) : everyOrder(hidden)) {
    const position = { ...run.position, stock: [...run.position.stock.slice(0, -unseen), ...order] };
    const verdicts = moves.map((each) => runVerdict(advance({ ...run, position }, each), LIMIT));
    if (!verdicts.includes('unknown')) verdicts.forEach((it, at) => outcomes[at]!.push(it === 'winnable'));
    else if (++undecided === MOST_UNDECIDED) break;
  }
  const all = unseen <= FEW_CARDS && undecided === 0;
  return all || outcomes[0]!.length >= FEWEST_ORDERS ? luckOf(outcomes, all) : null;
}
