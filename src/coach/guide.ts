/** A guided stage: the move that lost it, or else the cards on which its idea will next decide it. */
import type { Card } from '../engine/cards';
import { countingOf } from '../engine/goals';
import { advance, cardsIn, movesIn, outcomeOfRun, rowBonus, type Run, type RunMove } from '../play/run';
import { cardsOfReason, spentIn } from './reasons/lit';
import { costOf } from './reasons/reason';
import { remedyFor } from './remedy';
import { losingMove, type LosingMove, type Played } from './review';
import { runVerdict } from './solveRun';

/** A removal that is proved to keep the win, beside a move that is proved to lose it. */
interface Choice {
  readonly run: Run;
  readonly better: RunMove;
  readonly lost: RunMove;
}

const fromPiles = ({ position }: Run, move: RunMove): Card[] =>
  cardsIn(move).filter((card) => !position.board.includes(card));

const takes = (move: RunMove, cards: readonly (Card | undefined)[] = []): boolean =>
  cardsIn(move).some((card) => cards.includes(card));

/** Whether a choice shows the idea. */
const SHOWS = {
  boardFirst: ({ run, better, lost }) =>
    takes(better, cardsIn(lost)) && fromPiles(run, better).length < fromPiles(run, lost).length,
  pilePair: ({ run, better }) => fromPiles(run, better).length === 2,
  lastPartner: ({ run, better, lost }) => takes(lost, cardsIn(better)) && !!spentIn(costOf(run, lost)),
  wasteFirst: ({ run, better }) => takes(better, [run.position.wastes[0]?.at(-1)]),
  stockFirst: ({ run, better }) => takes(better, [run.position.stock[0]]),
  wantedFirst: ({ run: { goal }, better }) => !!goal && takes(better, countingOf(goal).cards),
  rowFirst: ({ run, better }) => rowBonus(run, [better], advance(run, better)) > 0,
  stayOnBoard: ({ run: { goal }, better, lost }) =>
    lost.kind === 'next' && !!goal && takes(better, countingOf(goal).cards),
} satisfies Record<string, (choice: Choice) => boolean>;

export type Idea = keyof typeof SHOWS;

/** Where the idea can be used: a removal that shows it keeps the win, and another move loses. */
export interface Fork {
  readonly moves: readonly RunMove[];
  /** Those of the first such move and, where it is about them, of the reason why the other loses. */
  readonly cards: readonly Card[];
  /** It is the position that was asked about, and not one further on. */
  readonly isHere: boolean;
}

/** The moves that are proved to win, and those of them that show the idea. */
function weigh(run: Run, idea: Idea): { winning: RunMove[]; choices: Choice[] } {
  const moves = movesIn(run);
  const verdicts = moves.map((move) => runVerdict(advance(run, move)));
  const winning = moves.filter((_, at) => verdicts[at] === 'winnable');
  const losing = moves.filter((_, at) => verdicts[at] === 'unwinnable');
  const choices = winning
    .filter(({ kind }) => kind === 'remove')
    .flatMap((better) => losing.map((lost) => ({ run, better, lost })).find(SHOWS[idea]) ?? []);
  return { winning, choices };
}

function cardsOfChoice({ run, better, lost }: Choice): Card[] {
  const why = cardsOfReason(costOf(run, lost));
  return [...new Set([...cardsIn(better), ...(takes(better, why) ? why : [])])];
}

/** With any number of redeals, turning the stock never loses and never ends. */
const MOVES_AHEAD = 40;

/** Plays on as a person would, taking what can be taken. */
function forkAhead(start: Run, idea: Idea): Fork | null {
  let run = start;
  for (let made = 0; made < MOVES_AHEAD && outcomeOfRun(run) === 'playing'; made++) {
    const { winning, choices } = weigh(run, idea);
    if (choices[0])
      return {
        moves: choices.map(({ better }) => better),
        cards: cardsOfChoice(choices[0]),
        isHere: made === 0,
      };
    const move = winning.find(({ kind }) => kind === 'remove') ?? winning[0];
    if (!move || move.kind === 'next') break;
    run = advance(run, move);
  }
  return null;
}

/** The move advised is one that shows the idea, if there is one. */
function withLesson(lost: LosingMove, idea: Idea): LosingMove {
  const [choice] = weigh(lost.run, idea).choices;
  return choice
    ? { ...lost, remedy: remedyFor(lost.run, lost.move, choice.better, spentIn(lost.reason)) }
    : lost;
}

/** `alive` is proved. Null where nothing is. */
type Guidance = LosingMove | { readonly kind: 'alive'; readonly fork: Fork | null } | null;

export function guide({ idea, ...played }: Played & { readonly idea: Idea }): Guidance {
  const finding = losingMove(played);
  if (finding.kind !== 'alive') return finding.kind === 'move' ? withLesson(finding, idea) : null;
  return { kind: 'alive', fork: forkAhead(played.moves.reduce(advance, played.start), idea) };
}
