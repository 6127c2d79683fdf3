import { date, plural } from './format';

export const dailyText = {
  id: 'daily',
  title: 'Daily challenge',
  play: 'Play today’s challenge',
  resume: 'Continue today’s challenge',
  again: 'Play today’s challenge again',
  playAgain: 'Play again',
  puzzle: 'Puzzle of the day',
  streak: 'Daily streak',
  wonThisMonth: 'Won this month',
  starsThisMonth: 'Stars this month',
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  wholeMonth: 'Every day won',
  /** The name of a day's button. */
  day(day: string, stars: number, unfinished: boolean): string {
    if (stars > 0) return `${date(day)}, won, ${plural(stars, { one: '# star', other: '# stars' })}`;
    return unfinished ? `${date(day)}, unfinished` : date(day);
  },
  note: 'Everyone gets the same deal on the same date, and it can always be won. Your other game waits for you. A dashed day is unfinished.',
};
