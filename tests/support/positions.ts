import seedrandom from 'seedrandom';
import { PACK } from '../../src/engine/cards';
import { GAMES } from '../../src/engine/games';
import { legalMoves, play } from '../../src/engine/moves';
import { formatMove, parseMove } from '../../src/notation/moves';
import { boardOf, wasteCount } from '../../src/engine/rules';
import { deal } from '../../src/engine/position';
import { numberedDeck } from '../../src/engine/shuffle';
import { parseGameKey } from '../../src/notation/rules';
import { solve } from '../../src/solver/solve';

export const ALL_GAMES = Object.values(GAMES);
export const words = (text) => text.split(/\s+/).filter(Boolean);
export const dealt = (id, number) => deal(GAMES[id].rules, numberedDeck(number));
export const after = (position, moves) => words(moves).map(parseMove).reduce(play, position);
export const legal = (position) =>
  legalMoves(position)
    .map((move) => formatMove(move).split('+').sort().join('+'))
    .sort();

/** A late position. The board is given from its first slot, with `.` for a gap; all other cards are gone. */
export function position(key, { board = '', stock = '', waste = '', ...given }) {
  const { rules } = parseGameKey(key).value;
  const { redealsLeft = rules.redeals } = given;
  const slots = boardOf(rules).slots.map((_, slot) => (words(board)[slot] ?? '.').replace('.', '') || null);
  const wastes = waste.split(',').map(words).slice(0, wasteCount(rules));
  return { rules, board: slots, stock: words(stock), wastes, removed: [], redealsLeft, moves: 0 };
}

/** A whole deck with these cards at these places, and the rest in the pack's order. */
export function deckWith(places) {
  const rest = PACK.filter((card) => !Object.values(places).includes(card));
  return PACK.map((_, place) => places[place] ?? rest.shift());
}

/** A seeded game by a player who mostly takes what is on offer. */
export function randomGame(start, seed, most = 200) {
  const random = seedrandom(String(seed));
  const positions = [start];
  const moves = [];
  for (
    let options = legalMoves(start);
    options.length > 0 && moves.length < most;
    options = legalMoves(positions.at(-1))
  ) {
    const removals = options.filter((move) => move.kind === 'remove');
    const among = removals.length > 0 && random() < 0.8 ? removals : options;
    moves.push(among[Math.floor(random() * among.length)]);
    positions.push(play(positions.at(-1), moves.at(-1)));
  }
  return { positions, moves };
}

/** The first deal numbers with this verdict. */
export function dealsThatAre(verdict, id, count, from = 1) {
  const numbers = [];
  for (let number = from; numbers.length < count; number++) {
    if (solve(dealt(id, number)).verdict === verdict) numbers.push(number);
  }
  return numbers;
}

export const losingMoveAt = (start) =>
  legalMoves(start).find((move) => solve(play(start, move)).verdict === 'unwinnable');
