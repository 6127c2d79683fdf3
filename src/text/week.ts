/** The day on which the calendar's week starts. */
import { parseTag, reads, type Language } from './languages';

interface Week {
  readonly firstDay: number;
}

/** Firefox knows no weeks, so these are the countries whose week does not start on Monday. */
const FROM_SUNDAY =
  'AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN JM JP KE KH KR LA MH MM MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW';
const FROM_SATURDAY = 'AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY';

/** That of the player's country, where the browser names one for this language. */
export function firstDayOf(language: Language, tags: readonly string[]): number {
  const tag = tags.find((each) => each.includes('-') && reads(parseTag(each), language.tag));
  if (!tag) return language.firstDay;
  const locale = parseTag(tag) as Intl.Locale & { getWeekInfo?(): Week; weekInfo?: Week };
  const listed = FROM_SUNDAY.includes(locale.region!) ? 7 : FROM_SATURDAY.includes(locale.region!) ? 6 : 1;
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? listed;
}
