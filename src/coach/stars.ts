/** The fewest moves that win a deal or, where the proof reached its limit, the fewest found. */
export interface Par {
  readonly moves: number;
  readonly proved: boolean;
}

export type Stars = 1 | 2 | 3;

/** The most moves that earn the third star: a tenth more than par. */
export const movesForThreeStars = (par: Par): number => par.moves + Math.floor(par.moves / 10);

/** Until par is known, a win shows the stars that it has for certain. */
export function starsOf(win: { readonly moves: number; readonly hinted: boolean }, par: Par | null): Stars {
  if (win.hinted) return 1;
  return par && win.moves <= movesForThreeStars(par) ? 3 : 2;
}

/** A player who beats a par that was never proved has found the best known line. */
export const parAfter = (par: Par, moves: number): Par =>
  moves < par.moves ? { moves, proved: false } : par;
