/** What each stage of the journey is to be, before its cards are found. `docs/journey.md` explains it. */
import type { Rank } from '../../src/engine/cards';
import type { GameId } from '../../src/engine/games';
import { steps, type Demands } from './fit';
import type { Size } from './layOut';
import { PLAYERS, type Aim } from './players';

export interface Plan extends Demands {
  readonly game: GameId;
  readonly sizes: readonly Size[];
}

type Outline = Pick<Plan, 'game' | 'sizes' | 'aim' | 'targets'> & Partial<Demands>;

const whole = (redeals?: number): Size => ({ redeals });
const end = (board: number, piles: number, redeals = 0): Size => ({ cards: [board, piles], redeals });

const outline = (aim: Aim, targets: number[], sizes: Size[]): Outline => ({
  game: 'relaxed',
  aim,
  targets,
  sizes,
});
const win = (size: Size, game: GameId = 'relaxed'): Outline => ({ ...outline(null, [], [size]), game });
const moves = (size: Size): Outline => outline({ kind: 'moves' }, steps(8, 60, 1), [size]);
const rank = (rank: Rank, count: number, ...sizes: Size[]): Outline =>
  outline({ kind: 'rank', rank }, [count], sizes);
const score = (from: number, to: number, ...sizes: Size[]): Outline =>
  outline({ kind: 'score' }, steps(from, to, 25), sizes);

/** The crowd's share falls evenly from the first stage of a place to its last. */
function place(
  [first, last]: [number, number],
  players: Pick<Demands, 'obvious' | 'taught'>,
  outlines: Outline[],
): Plan[] {
  return outlines.map((each, index) => {
    const share = first + ((last - first) * index) / (outlines.length - 1);
    return { crowd: [share, Math.min(0.06, 0.01 + share / 4)], ...players, ...each };
  });
}

const { anyPair, missesPilePairs, leavesWaste, digs, keepsPartners, usesWaste, skilled } = PLAYERS;

// prettier-ignore
export const PLANS: readonly Plan[] = [
  ...place([0.9, 0.8], { obvious: [anyPair, 0.35], taught: [digs, 0.92] }, [
    { ...win(end(10, 4)), obvious: [anyPair, 0.5] }, win(end(12, 5)), win(end(15, 6)), win(end(18, 7)), win(whole()),
    win(end(15, 8, 1)), win(end(21, 8)), win(whole()), win(end(21, 7, 1)), win(whole(1)),
  ]),
  ...place([0.9, 0.62], { obvious: [missesPilePairs, 0.02], taught: [skilled, 0.9] }, [
    win(end(6, 6)), win(end(10, 7)), win(end(12, 8)), win(whole(0)), win(end(15, 8)),
    win(whole(1)), win(end(18, 8)), win(whole(0)), win(end(21, 8)), win(whole(1)),
  ]),
  ...place([0.58, 0.42], { obvious: [digs, 0.5], taught: [keepsPartners, 0.95] }, [
    win(end(9, 4, 1)), win(end(10, 5, 1)), win(end(13, 4, 1)), win(end(15, 5, 1)), win(whole()),
    win(end(18, 6, 1)), win(whole()), win(end(21, 6, 1)), win(whole()), win(whole()),
  ]),
  ...place([0.44, 0.26], { obvious: [leavesWaste, 0.15], taught: [usesWaste, 0.92] }, [
    win(end(8, 5)), win(end(10, 6)), win(end(13, 7)), win(whole(0)), win(end(15, 8)),
    win(end(18, 8)), win(whole(0)), win(end(21, 8)), win(whole(0)), win(whole(0)),
  ]),
  ...place([0.44, 0.22], { obvious: [anyPair, 0.25], taught: [skilled, 0.8] }, [
    moves(end(10, 8, 1)), moves(end(13, 8, 1)), moves(end(15, 8, 2)), moves(whole()), moves(end(18, 8, 1)),
    moves(whole()), moves(end(21, 8, 2)), moves(whole()), moves(end(24, 8, 2)), moves(whole()),
  ]),
  ...place([0.32, 0.14], { obvious: [digs, 0.4], taught: [skilled, 0.85] }, [
    rank('A', 3, end(15, 7)), rank('8', 3, end(18, 8)), rank('Q', 4, end(18, 8)), rank('K', 4, whole(1)), rank('7', 4, end(21, 8)),
    rank('9', 4, whole(1)), rank('J', 4, whole(0)), rank('5', 4, whole(0)), rank('3', 4, whole(1)), rank('A', 4, whole()),
  ]),
  ...place([0.16, 0.05], { obvious: [digs, 0.2], taught: [skilled, 0.7] }, [
    score(300, 400, end(15, 7)), score(300, 500, end(18, 7)), score(200, 300, whole(0)), score(250, 500, end(21, 7)), score(300, 400, whole(0)),
    score(300, 550, whole(1)), score(450, 700, end(24, 8)), score(450, 600, whole(0)), score(450, 600, whole(1)), score(700, 750, whole()),
  ]),
  ...place([0.2, 0.08], { obvious: [digs, 0.2], taught: [skilled, 0.65] }, [
    rank('K', 4, end(12, 4), end(15, 5)), score(300, 900, end(15, 5), end(15, 5)), rank('8', 6, end(15, 7), end(18, 6)),
    score(600, 1200, end(15, 5), end(15, 7), end(18, 6)), rank('Q', 7, whole(0), whole(0)), rank('4', 9, end(15, 7), end(15, 7), end(18, 8)),
    score(600, 1200, whole(0), whole(0)), rank('K', 8, whole(0), whole(0)), score(800, 1600, end(21, 7), end(21, 7)), rank('T', 11, whole(0), whole(0), whole(0)),
  ]),
  ...place([0.14, 0.05], { obvious: [anyPair, 0.15], taught: [skilled, 0.55] }, [
    win(whole(), 'unlimited'), win(end(15, 8, 1), 'strict'), win(whole(), 'strict'), win(end(18, 8, 1), 'triangle'), win(whole(), 'kingtut'),
    win(whole(), 'apophis'), win(whole(), 'cheops'), win(end(36, 0), 'giza'), win(whole(), 'triangle'), win(whole(), 'giza'),
  ]),
  ...place([0.05, 0.02], { taught: [skilled, 0.25] }, [
    win(end(21, 8)), win(whole()), rank('6', 4, whole(0)), moves(whole()), score(700, 750, whole(0)),
    win(whole(0)), win(whole(), 'kingtut'), score(1500, 2100, whole(1), whole(1)), win(whole(), 'giza'),
    { ...win(whole()), crowd: [0, 0.005], obvious: [skilled, 0.07], taught: [skilled, 0.02] },
  ]),
];
