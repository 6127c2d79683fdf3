/**
 * A simulated player that shares no code with the raters in `src/coach/players`. It plays on the engine,
 * scores the table that a move would leave, slips now and then, and never looks at a face-down card.
 */
import { slotsOver } from '../../src/engine/boards';
import { valueOf } from '../../src/engine/cards';
import { cardsOf, successors } from '../../src/engine/moves';
import { isDeadEnd, isWon } from '../../src/engine/outcome';
import { cardsInPlay, freeBoardCards, matches } from '../../src/engine/position';
import { boardOf } from '../../src/engine/rules';

const SLIPS = 0.05;

/** How many cuts between neighbouring ranks have an odd number of cards below them. */
function oddCuts(position) {
  const values = cardsInPlay(position).map(valueOf);
  const cuts = Array.from({ length: 12 }, (_, cut) => values.filter((value) => value <= cut + 1).length);
  return cuts.filter((below) => below % 2 === 1).length;
}

const cones = new Map();

/** With no stock to wait for, a person reads the board: how many cards lie over a partner of their own. */
function knots({ rules, board }) {
  const layout = boardOf(rules);
  if (!cones.has(layout))
    cones.set(
      layout,
      board.map((_, slot) => [...slotsOver(layout, slot)]),
    );
  const over = cones.get(layout);
  return board.reduce(
    (sum, card, slot) =>
      sum + (card ? over[slot].filter((at) => board[at] && matches(rules, card, board[at])).length : 0),
    0,
  );
}

function worth(position) {
  const { rules, board, wastes, redealsLeft } = position;
  const { slots } = boardOf(rules);
  const depth = board.reduce((sum, card, slot) => sum + (card ? 4 + (slots[slot].row % 7) / 4 : 0), 0);
  const buried = rules.goal === 'pack' && redealsLeft === 0 ? wastes.flat().length : 0;
  const odd = rules.match === 'neighbour' ? oddCuts(position) : 0;
  return (
    freeBoardCards(position).length -
    depth -
    6 * buried -
    3 * odd -
    (wastes.length === 0 ? 3 * knots(position) : 0)
  );
}

function choose(position, random) {
  const options = successors(position);
  const removals = options.filter(({ move }) => move.kind === 'remove');
  const king = removals.find(({ move }) => cardsOf(move).length === 1);
  if (king || removals.length === 0) return king ?? options[0];
  if (random() < SLIPS) return removals[Math.floor(random() * removals.length)];
  const scored = removals.map((option) => ({ option, score: worth(option.next) + random() }));
  return scored.reduce((best, each) => (each.score > best.score ? each : best)).option;
}

/** Plays to a win or a dead end. */
export function playAsPerson(start, random) {
  const moves = [];
  let position = start;
  for (let option = choose(position, random); option; option = choose(position, random)) {
    if (option.move.kind === 'redeal' && isDeadEnd(position)) break;
    moves.push(option.move);
    position = option.next;
  }
  return { won: isWon(position), moves };
}
