/** What cannot be read from a game's rules. `odds` is the share of winnable deals; see `docs/solver.md`. */
export const GAME_NOTES: Record<string, { line: string; odds: string }> = {
  relaxed: {
    line: 'Clear the pyramid in three passes. The place to start.',
    odds: 'about two deals in three',
  },
  unlimited: { line: 'A face-down stock, and as many passes as you like.', odds: 'about two deals in three' },
  strict: { line: 'The game of the card books: all 52 cards must go.', odds: 'about two deals in three' },
  triangle: {
    line: 'The pyramid on its point, with one free card to begin.',
    odds: 'nearly two deals in three',
  },
  cheops: { line: 'Pair equal or neighbouring ranks, in a single pass.', odds: 'about 99 deals in 100' },
  thirteens: { line: 'Ten open cards and pure luck. One to unwind with.', odds: 'about three deals in five' },
};
