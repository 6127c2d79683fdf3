/** Plurals, lists, numbers and dates in one language. Each language's `format.ts` makes its own set. */

/** `#` stands for the number. */
export type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string };

export interface Formats {
  number(value: number, options?: Intl.NumberFormatOptions): string;
  /** `share` is from 0 to 1. */
  percent(share: number): string;
  plural(count: number, forms: PluralForms): string;
  and(items: readonly string[]): string;
  or(items: readonly string[]): string;
  /** `date` is `YYYY-MM-DD`, and is the same day in every time zone. */
  date(date: string, options?: Intl.DateTimeFormatOptions): string;
}

/** A formatter costs milliseconds to build, so each is built when first used, and once. */
function cached<Options, T>(build: (options: Options) => T): (options: Options) => T {
  const built = new Map<string, T>();
  return (options) => {
    const key = JSON.stringify(options);
    if (!built.has(key)) built.set(key, build(options));
    return built.get(key)!;
  };
}

export function formatsFor(locale: string): Formats {
  const numbers = cached((options: Intl.NumberFormatOptions) => new Intl.NumberFormat(locale, options));
  const dates = cached((options: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat(locale, options));
  const lists = cached((type: Intl.ListFormatType) => new Intl.ListFormat(locale, { type }));
  const plurals = cached((type: Intl.PluralRuleType) => new Intl.PluralRules(locale, { type }));
  const number: Formats['number'] = (value, options = {}) => numbers(options).format(value);
  return {
    number,
    percent: (share) => number(share, { style: 'percent' }),
    plural: (count, forms) =>
      (forms[plurals('cardinal').select(count)] ?? forms.other).replaceAll('#', number(count)),
    and: (items) => lists('conjunction').format(items),
    or: (items) => lists('disjunction').format(items),
    date: (date, options = { dateStyle: 'long' }) =>
      dates({ ...options, timeZone: 'UTC' }).format(new Date(`${date}T00:00:00Z`)),
  };
}

/** A time as a clock shows it: `4:07`, `1:04:07`. */
export function clock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (value: number): string => String(value % 60).padStart(2, '0');
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`}:${pad(seconds)}`;
}
