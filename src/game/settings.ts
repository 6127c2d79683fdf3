import * as v from 'valibot';

export const THEMES = ['system', 'light', 'dark'] as const;
export const TABLES = ['nile', 'lapis', 'dune'] as const;
export const BACKS = ['lapis', 'carnelian', 'onyx'] as const;
export const SPEEDS = ['slow', 'normal', 'fast', 'off'] as const;

const flag = (initial: boolean) => v.optional(v.boolean(), initial);

/** Every setting has a default, so a new one needs no new storage version. */
export const SettingsSchema = v.object({
  theme: v.optional(v.picklist(THEMES), 'system'),
  table: v.optional(v.picklist(TABLES), 'nile'),
  back: v.optional(v.picklist(BACKS), 'lapis'),
  speed: v.optional(v.picklist(SPEEDS), 'normal'),
  fourColour: flag(false),
  leftHanded: flag(false),
  sound: flag(true),
  letterKeys: flag(true),
  winnableOnly: flag(true),
  lightPartners: flag(false),
  autoKings: flag(false),
  calm: flag(false),
  indicator: flag(false),
  cardsLeft: flag(false),
  /** The player has removed a pair, and needs the first visit's line no more. */
  welcomed: flag(false),
});

export type Settings = Readonly<v.InferOutput<typeof SettingsSchema>>;

export const DEFAULT_SETTINGS: Settings = v.parse(SettingsSchema, {});
