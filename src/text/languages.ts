/** The languages that the game speaks, which of them a browser or a link asks for, and where their weeks start. */

export interface Language {
  /** A BCP 47 tag, and the name of its catalogue in `src/locales`. */
  readonly tag: string;
  /** As its own readers write it. */
  readonly name: string;
  /** From 1 for Monday to 7 for Sunday, for when the browser names no country. */
  readonly firstDay: number;
  /** For dates, numbers and lists, where that is not the tag. */
  readonly locale?: string;
  /** The style of a date in the header, where `medium` is too long. */
  readonly briefDates?: 'short';
}

export const ENGLISH: Language = { tag: 'en', name: 'English', firstDay: 1, locale: 'en-GB' };

export const LANGUAGES: readonly Language[] = [
  ENGLISH,
  { tag: 'de', name: 'Deutsch', firstDay: 1 },
  { tag: 'es', name: 'Español', firstDay: 1 },
  { tag: 'fr', name: 'Français', firstDay: 1 },
  { tag: 'pt-BR', name: 'Português (Brasil)', firstDay: 7, briefDates: 'short' },
  { tag: 'ja', name: '日本語', firstDay: 7 },
  { tag: 'zh-Hans', name: '简体中文', firstDay: 1, briefDates: 'short' },
];

/** With its likely script filled in, so that `zh-CN` is `zh-Hans` and `zh-TW` is not. */
function parseTag(tag: string): Intl.Locale | null {
  try {
    return new Intl.Locale(tag.trim().replaceAll('_', '-')).maximize();
  } catch {
    return null;
  }
}

/** The country does not count: a reader in Portugal is served better by Brazil's Portuguese than by English. */
const reads = (asked: Intl.Locale | null, tag: string): boolean =>
  !!asked && asked.language === parseTag(tag)!.language && asked.script === parseTag(tag)!.script;

/** The first of `tags` that the game speaks, else English. */
export function matchLanguage(tags: readonly string[]): Language {
  // The first `Intl.Locale` is slow to make, and English needs none.
  if (/^en\b/.test(tags[0] ?? '')) return ENGLISH;
  const asked = tags.map(parseTag);
  for (const [index, locale] of asked.entries()) {
    // Browsers put a plain `zh` after `zh-TW` by themselves. It is no request for the other script.
    const isEcho = tags[index] === locale?.language && asked[index - 1]?.language === locale?.language;
    const language = !isEcho && LANGUAGES.find(({ tag }) => reads(locale, tag));
    if (language) return language;
  }
  return ENGLISH;
}

interface Week {
  readonly firstDay: number;
}

/** Firefox knows no weeks, so these are the countries whose week does not start on Monday. */
const FROM_SUNDAY =
  'AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN JM JP KE KH KR LA MH MM MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW';
const FROM_SATURDAY = 'AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY';

/** The day on which the calendar's week starts: that of the player's country, where the browser names one for this language. */
export function firstDayOf(language: Language, tags: readonly string[]): number {
  const tag = tags.find((each) => each.includes('-') && reads(parseTag(each), language.tag));
  if (!tag) return language.firstDay;
  const locale = parseTag(tag) as Intl.Locale & { getWeekInfo?(): Week; weekInfo?: Week };
  const listed = FROM_SUNDAY.includes(locale.region!) ? 7 : FROM_SATURDAY.includes(locale.region!) ? 6 : 1;
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? listed;
}
