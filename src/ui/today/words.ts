/** What Today and the end of a daily both say. */
import { plural, select, t } from '@lingui/core/macro';
import { MEDALS, stonesFor, type Medal } from '../../challenges/medals';
import { DEFAULT_GAME } from '../../engine/games';
import { datesOfMonth } from '../../notation/dates';
import type { DailyThing } from '../../progress/records/days';
import { date } from '../../text/format';
import { baseName } from '../../text/games';

export function dailyName(thing: DailyThing): string {
  if (thing === 'goal') return t({ context: 'daily', message: 'Goal' });
  if (thing === 'puzzle') return t({ context: 'daily', message: 'Puzzle' });
  return thing === DEFAULT_GAME ? t({ context: 'daily', message: 'Deal' }) : baseName(thing);
}

export const monthName = (month: string, options: Intl.DateTimeFormatOptions = { year: 'numeric' }): string =>
  date(`${month}-15`, { month: 'long', ...options });

export const medalName = (medal: Medal): string =>
  select(medal, { bronze: 'Bronze medal', silver: 'Silver medal', other: 'Gold medal' });

export const stoneCount = (month: string, stones: number): string =>
  t`${stones} of ${{ days: datesOfMonth(month).length }} stones`;

export const streakName = (days: number): string =>
  plural(days, { one: '# day in a row', other: '# days in a row' });

export function nextMedal(month: string, stones: number): string {
  const medal = MEDALS.find((each) => stones < stonesFor(each, month));
  if (!medal) return t`The pyramid is complete.`;
  const count = stonesFor(medal, month) - stones;
  return select(medal, {
    bronze: plural(count, { one: 'One more stone for bronze.', other: '# more stones for bronze.' }),
    silver: plural(count, { one: 'One more stone for silver.', other: '# more stones for silver.' }),
    other: plural(count, { one: 'One more stone for gold.', other: '# more stones for gold.' }),
  });
}
