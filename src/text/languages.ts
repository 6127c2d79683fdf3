/** The languages that the game speaks, and which of them a browser or a link asks for. */
import type { Catalogue, Language } from './language';

export interface Offer {
  /** A BCP 47 tag, and the name of its folder. */
  readonly tag: string;
  /** As its own readers write it. */
  readonly name: string;
  /** From 1 for Monday to 7 for Sunday, for when the browser names no country. */
  readonly firstDay: number;
  /** English has none: its words come with the screens that use them. */
  readonly load?: () => Promise<{ default: Record<string, object> }>;
}

export const LANGUAGES: readonly [english: Offer, ...others: Offer[]] = [
  { tag: 'en', name: 'English', firstDay: 1 },
  { tag: 'de', name: 'Deutsch', firstDay: 1, load: () => import('./de') },
  { tag: 'es', name: 'Español', firstDay: 1, load: () => import('./es') },
  { tag: 'fr', name: 'Français', firstDay: 1, load: () => import('./fr') },
  { tag: 'pt-BR', name: 'Português (Brasil)', firstDay: 7, load: () => import('./pt-BR') },
  { tag: 'ja', name: '日本語', firstDay: 7, load: () => import('./ja') },
  { tag: 'zh-Hans', name: '简体中文', firstDay: 1, load: () => import('./zh-Hans') },
];

/** With its likely script filled in, so that `zh-CN` is `zh-Hans` and `zh-TW` is not. */
function parse(tag: string): Intl.Locale | null {
  try {
    return new Intl.Locale(tag.trim().replaceAll('_', '-')).maximize();
  } catch {
    return null;
  }
}

/** The country does not count: a reader in Portugal is served better by Brazil's Portuguese than by English. */
const reads = (asked: Intl.Locale | null, tag: string): boolean =>
  !!asked && asked.language === parse(tag)!.language && asked.script === parse(tag)!.script;

/** The first of `tags` that is on offer, else English. */
export function matchLanguage(tags: readonly string[], offers = LANGUAGES): Offer {
  // The first `Intl.Locale` is slow to make, and English needs none.
  if (/^en\b/.test(tags[0] ?? '')) return offers[0];
  const asked = tags.map(parse);
  for (const [index, locale] of asked.entries()) {
    // Browsers put a plain `zh` after `zh-TW` by themselves. It is no request for the other script.
    const isEcho = tags[index] === locale?.language && asked[index - 1]?.language === locale?.language;
    const offer = !isEcho && offers.find(({ tag }) => reads(locale, tag));
    if (offer) return offer;
  }
  return offers[0];
}

interface Week {
  readonly firstDay: number;
}

/** That of the player's country where the browser names one for this language and knows its week. */
export function firstDayOf(offer: Offer, tags: readonly string[]): number {
  const tag = tags.find((each) => each.includes('-') && reads(parse(each), offer.tag));
  const locale = (tag && parse(tag)) as { getWeekInfo?(): Week; weekInfo?: Week } | undefined;
  return (locale?.getWeekInfo?.() ?? locale?.weekInfo ?? offer).firstDay;
}

const isCatalogue = (value: unknown): value is Catalogue => Object.hasOwn(Object(value) as object, 'id');

export async function loadLanguage({ tag, load }: Offer): Promise<Language> {
  const files = Object.values((await load?.())?.default ?? {});
  return { tag, catalogues: files.flatMap((file) => Object.values(file).filter(isCatalogue)) };
}
