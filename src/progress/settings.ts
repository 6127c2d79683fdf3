import * as v from 'valibot';
import { DEAL_CHOICES } from '../coach/levels';
import { memoised } from './values';

export const THEMES = ['system', 'light', 'dark'] as const;
export const TABLES = ['nile', 'lapis', 'dune'] as const;
export const BACKS = ['lapis', 'carnelian', 'onyx'] as const;
export const PACKS = ['egyptian', 'plain'] as const;
export const SPEEDS = ['slow', 'normal', 'fast', 'off'] as const;

const flag = (initial: boolean) => v.fallback(v.boolean(), initial);

/** Every setting has a default, so a new one needs no new storage version. */
const SettingsSchema = v.object({
  /** A tag, or `auto` for the browser's. */
  language: v.fallback(v.string(), 'auto'),
  theme: v.fallback(v.picklist(THEMES), 'system'),
  table: v.fallback(v.picklist(TABLES), 'nile'),
  back: v.fallback(v.picklist(BACKS), 'lapis'),
  pack: v.fallback(v.picklist(PACKS), 'egyptian'),
  speed: v.fallback(v.picklist(SPEEDS), 'normal'),
  deals: v.fallback(v.picklist(DEAL_CHOICES), 'easy'),
  fourColour: flag(false),
  courtValues: flag(false),
  leftHanded: flag(false),
  sound: flag(true),
  vibration: flag(true),
  letterKeys: flag(true),
  lightPartners: flag(false),
  autoKings: flag(false),
  calm: flag(false),
  indicator: flag(false),
  cardsLeft: flag(false),
  /** The positions of avoidable losses that wait to be solved, and the last date whose puzzle was. */
  puzzles: v.fallback(
    v.object({ losses: v.array(v.object({ game: v.string(), position: v.string() })), solvedOn: v.string() }),
    { losses: [], solvedOn: '' },
  ),
  /** The player has paired cards in the first release, and needs no pointers. */
  welcomed: flag(false),
  /** The pointers and rules that the player has followed or put away. See `coach/lessons.ts`. */
  learnt: v.fallback(v.array(v.string()), []),
  /** The number of the day on which the browser was last asked to keep the storage. */
  guardedOn: v.fallback(v.number(), 0),
  courtsPaired: v.fallback(v.number(), 0),
});

export type Settings = Readonly<v.InferOutput<typeof SettingsSchema>>;

/** Each setting that was ever changed, and when, so that two tabs' changes both stand. */
export type Choices = Readonly<Record<string, { readonly value: unknown; readonly at: number }>>;

export const settingsOf = memoised((choices: Choices): Settings =>
  v.parse(
    SettingsSchema,
    Object.fromEntries(Object.entries(choices).map(([name, { value }]) => [name, value])),
  ),
);

export function withChoices(choices: Choices, change: Partial<Settings>, now: number): Choices {
  const changed = Object.entries(change).map(([name, value]) => [
    name,
    { value, at: Math.max(now, (choices[name]?.at ?? 0) + 1) },
  ]);
  return { ...choices, ...Object.fromEntries(changed) };
}
