export const STRENGTHS = ['gentle', 'tricky', 'fiendish'] as const;
export type Strength = (typeof STRENGTHS)[number];

/** Permanent: the puzzle of the day has this strength, and its date for a seed. */
export const DAILY_STRENGTH: Strength = 'tricky';
