/** The names of puzzles' strengths and of habits, as links and saves hold them. */
export const STRENGTHS = ['gentle', 'tricky', 'fiendish'] as const;
export type Strength = (typeof STRENGTHS)[number];

/** Permanent: the puzzle of the day has this strength, and its date for a seed. */
export const DAILY_STRENGTH: Strength = 'tricky';

export const HABITS = ['lastPartner', 'pileCard', 'wrongTwin', 'turnedPast', 'tooSoon'] as const;
export type Habit = (typeof HABITS)[number];

/** How many drills make a set. */
export const DRILLS = 3;

/** A practice puzzle. Its number is its seed. */
export interface Practice {
  readonly strength: Strength;
  readonly number: number;
}

export const formatPractice = ({ strength, number }: Practice): string => `${strength}-${number}`;

/** `gentle-7`; null for anything else. */
export function parsePractice(text: string): Practice | null {
  const [, name, number] = /^([a-z]+)-([1-9]\d{0,8})$/.exec(text.trim().toLowerCase()) ?? [];
  const strength = STRENGTHS.find((each) => each === name);
  return strength ? { strength, number: Number(number) } : null;
}
