/**
 * Tables of deals that the solver has proved winnable, written by `scripts/prove-deals.ts`.
 *
 * Entry `i` of a table owns a block of 36 deal numbers, and its one base-36 digit says which of them is
 * the first winnable one. That costs under two bits a deal once compressed.
 */
export const BLOCK = 36;

/** Permanent: the calendar wraps round after this many days, so another length would change dates' deals. */
export const DAILIES = { first: 20_000_000, length: 4096 } as const;

export const provedDeal = (table: string, index: number): number =>
  DAILIES.first + index * BLOCK + parseInt(table[index]!, BLOCK);

/**
 * Permanent. `scripts/choose-easy-deals.ts` writes their table, which has two base-36 digits for each day: the
 * deal's place in that day's block, or 0 where the daily itself is Easy.
 */
export const EASY_DEALS = { first: 40_000_000, block: BLOCK ** 2 } as const;
