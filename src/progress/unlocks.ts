/** The backs and scenes that are earned. Nothing is stored: stars and days done say which have been. */
import { isPassed, placeOf, type Place, type StarsOf } from '../challenges/journey';
import { countMedals, medalOf, MEDALS, type Medal } from '../challenges/medals';
import { monthOf } from '../notation/dates';
import type { Settings } from './records/settings';
import type { Progress } from './records/types';
import { monthsDone, stonesOf } from './today';
import { stageKey, type Way } from './ways';

export type Look =
  | { readonly setting: 'back'; readonly value: Settings['back'] }
  | { readonly setting: 'table'; readonly value: Settings['table'] };

const back = (value: Settings['back']): Look => ({ setting: 'back', value });
const scene = (value: Settings['table']): Look => ({ setting: 'table', value });

/** A place passed, or a month with that medal or a better one. */
export type Feat = Place | Medal;

export const REWARDS: Readonly<Record<Feat, Look>> = {
  alexandria: back('lighthouse'),
  bubastis: back('cat'),
  sphinx: scene('sphinx'),
  saqqara: back('faience'),
  faiyum: scene('marsh'),
  amarna: back('sun'),
  dendera: back('stars'),
  karnak: back('eye'),
  philae: back('lotus'),
  abuSimbel: scene('colossi'),
  bronze: back('bronze'),
  silver: back('silver'),
  gold: back('gold'),
};

export const stageStars =
  ({ stars }: Pick<Progress, 'stars'>): StarsOf =>
  (stage) =>
    stars[stageKey(stage)] ?? 0;

export const isMedal = (feat: Feat): feat is Medal => (MEDALS as readonly Feat[]).includes(feat);

/** What earns a look; undefined for one that is free. */
export const featFor = ({ setting, value }: Look): Feat | undefined =>
  (Object.keys(REWARDS) as Feat[]).find(
    (feat) => REWARDS[feat].setting === setting && REWARDS[feat].value === value,
  );

export const hasDone = (progress: Progress, feat: Feat): boolean =>
  isMedal(feat) ? countMedals(monthsDone(progress), feat) > 0 : isPassed(feat, stageStars(progress));

/** A medal comes again in each month, and its look only with the first. */
export interface Reward {
  readonly feat: Feat;
  readonly look: Look | null;
}

/** What a win has earned, given progress before and after it. */
export function rewardBetween(before: Progress, after: Progress, { stage, date }: Way): Reward | null {
  function featIn(progress: Progress): Feat | null {
    if (date) return medalOf(monthOf(date), stonesOf(progress, monthOf(date)).length);
    return stage && hasDone(progress, placeOf(stage)) ? placeOf(stage) : null;
  }
  const feat = featIn(after);
  return feat && feat !== featIn(before)
    ? { feat, look: hasDone(before, feat) ? null : REWARDS[feat] }
    : null;
}
