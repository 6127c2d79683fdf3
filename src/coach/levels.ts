export const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** What a new deal may be: of one level, any that can be won, or any shuffle at all. */
export const DEAL_CHOICES = [...LEVELS, 'winnable', 'any'] as const;
export type DealChoice = (typeof DEAL_CHOICES)[number];

export const isLevel = (text: string): text is Level => (LEVELS as readonly string[]).includes(text);

export const levelAbove = (level: Level): Level | null => LEVELS[LEVELS.indexOf(level) + 1] ?? null;
