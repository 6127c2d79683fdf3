import { INVERTED, PYRAMID, TEN_SLOTS, type Board } from './boards';

export const GAME_IDS = ['relaxed', 'unlimited', 'strict', 'triangle', 'cheops', 'thirteens'] as const;
export type GameId = (typeof GAME_IDS)[number];

/** The rules of one game. Code reads these fields and never branches on `id`. */
export interface Game {
  readonly id: GameId;
  readonly name: string;
  readonly board: Board;
  /** `open`: its top card is free. `closed`: face down. `refill`: never turned, fills emptied slots. */
  readonly stock: 'open' | 'closed' | 'refill';
  readonly redeals: number;
  readonly match: 'thirteen' | 'neighbour';
  /** What must be gone for a win. */
  readonly goal: 'board' | 'pack';
}

const BOOK = { board: PYRAMID, stock: 'open', redeals: 2, match: 'thirteen', goal: 'pack' } as const;

export const GAMES: Readonly<Record<GameId, Game>> = {
  relaxed: { ...BOOK, id: 'relaxed', name: 'Relaxed Pyramid', goal: 'board' },
  unlimited: {
    ...BOOK,
    id: 'unlimited',
    name: 'Unlimited Pyramid',
    stock: 'closed',
    redeals: Infinity,
    goal: 'board',
  },
  strict: { ...BOOK, id: 'strict', name: 'Strict Pyramid' },
  triangle: { ...BOOK, id: 'triangle', name: 'Triangle', board: INVERTED },
  cheops: { ...BOOK, id: 'cheops', name: 'Cheops', redeals: 0, match: 'neighbour' },
  thirteens: { ...BOOK, id: 'thirteens', name: 'Thirteens', board: TEN_SLOTS, stock: 'refill', redeals: 0 },
};

export const DEFAULT_GAME: GameId = 'relaxed';

export const isGameId = (text: string): text is GameId => Object.hasOwn(GAMES, text);

export const valuesMatch = (game: Game, a: number, b: number): boolean =>
  game.match === 'thirteen' ? a + b === 13 : Math.abs(a - b) <= 1;

export const valueLeavesAlone = (game: Game, value: number): boolean =>
  game.match === 'thirteen' && value === 13;

/** With every card free and the stock never turned, the order of moves cannot change the outcome. */
export const hasChoices = (game: Game): boolean => game.stock !== 'refill';
