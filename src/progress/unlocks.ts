/** The backs and scenes that are earned. Nothing is stored: stars and days done say which have been. */
import { isPassed, PLACES, type Place, type StarsOf } from '../challenges/journey';
import { countMedals, medalOf, MEDALS, type Medal } from '../challenges/medals';
import { monthOf } from '../notation/dates';
import type { Settings } from './records/settings';
import type { Progress } from './records/types';
import { monthsDone, stonesOf } from './today';
import { isEqual } from './values';
import { stageKey, type Way } from './ways';

export type Look =
  | { readonly setting: 'back'; readonly value: Settings['back'] }
  | { readonly setting: 'table'; readonly value: Settings['table'] };

/** A place passed, or a month with that medal or a better one. */
export type Feat = Place | Medal;

/** Each place's stages are played on its scene, whatever table the player has chosen. */
export const SCENE_OF: Readonly<Record<Place, Settings['table']>> = {
  alexandria: 'pharos',
  bubastis: 'cats',
  sphinx: 'sphinx',
  saqqara: 'steps',
  faiyum: 'marsh',
  amarna: 'aten',
  dendera: 'hathor',
  karnak: 'columns',
  philae: 'island',
  abuSimbel: 'colossi',
};

const BACK_OF: Readonly<Partial<Record<Feat, Settings['back']>>> = {
  alexandria: 'lighthouse',
  bubastis: 'cat',
  saqqara: 'faience',
  amarna: 'sun',
  dendera: 'stars',
  karnak: 'eye',
  philae: 'lotus',
  bronze: 'bronze',
  silver: 'silver',
  gold: 'gold',
};

export const stageStars =
  ({ stars }: Pick<Progress, 'stars'>): StarsOf =>
  (stage) =>
    stars[stageKey(stage)] ?? 0;

export const isMedal = (feat: Feat): feat is Medal => (MEDALS as readonly Feat[]).includes(feat);

/** What a feat lets the player keep: a place's scene, a back, or both. */
export function looksFor(feat: Feat): Look[] {
  const back = BACK_OF[feat];
  return [
    ...(isMedal(feat) ? [] : [{ setting: 'table', value: SCENE_OF[feat] } as const]),
    ...(back ? [{ setting: 'back', value: back } as const] : []),
  ];
}

/** What earns a look; undefined for one that is free. */
export const featFor = (look: Look): Feat | undefined =>
  [...PLACES, ...MEDALS].find((feat) => looksFor(feat).some((each) => isEqual(each, look)));

export const settingsFor = (looks: readonly Look[]): Partial<Settings> =>
  Object.fromEntries(looks.map(({ setting, value }) => [setting, value]));

export const hasDone = (progress: Progress, feat: Feat): boolean =>
  isMedal(feat) ? countMedals(monthsDone(progress), feat) > 0 : isPassed(feat, stageStars(progress));

/** A medal comes again in each month, and its look only with the first. */
export interface Reward {
  readonly feat: Feat;
  readonly looks: readonly Look[];
}

/** What a win has earned, given progress before and after it. */
export function rewardBetween(before: Progress, after: Progress, { place, date }: Way): Reward | null {
  function featIn(progress: Progress): Feat | null {
    if (date) return medalOf(monthOf(date), stonesOf(progress, monthOf(date)).length);
    return place && hasDone(progress, place) ? place : null;
  }
  const feat = featIn(after);
  return feat && feat !== featIn(before)
    ? { feat, looks: hasDone(before, feat) ? [] : looksFor(feat) }
    : null;
}
