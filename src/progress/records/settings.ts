/** The settings. Each that was ever changed is a record, so that two tabs' changes both stand. */
import * as v from 'valibot';
import { DEAL_CHOICES } from '../../coach/levels';
import { Id, Stamp } from '../schemas';
import { higher, memoised } from '../values';
import { SEND, whole } from './pieces';
import type { Progress, RecordType } from './types';

const THEMES = ['system', 'light', 'dark'] as const;
export const TABLES = [
  'nile',
  'lapis',
  'dune',
  'sphinx',
  'marsh',
  'colossi',
  'pharos',
  'cats',
  'steps',
  'aten',
  'hathor',
  'columns',
  'island',
] as const;
export const BACKS = [
  'lapis',
  'carnelian',
  'onyx',
  'lighthouse',
  'cat',
  'faience',
  'sun',
  'stars',
  'eye',
  'lotus',
  'bronze',
  'silver',
  'gold',
] as const;
const PACKS = ['egyptian', 'plain'] as const;
const SPEEDS = ['slow', 'normal', 'fast', 'off'] as const;

/** `tell` shows whether the game can still be won. `warn` also holds back a move that can be seen to lose. */
const MISTAKES = ['off', 'tell', 'warn'] as const;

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
  /** By `gameKey`, the games whose house rules choose other deals than those. */
  ownDeals: v.fallback(v.record(v.string(), v.picklist(DEAL_CHOICES)), {}),
  fourColour: flag(false),
  courtValues: flag(false),
  leftHanded: flag(false),
  sound: flag(true),
  vibration: flag(true),
  letterKeys: flag(true),
  lightPartners: flag(false),
  autoKings: flag(false),
  calm: flag(false),
  mistakes: v.fallback(v.picklist(MISTAKES), 'off'),
  cardsLeft: flag(false),
  /** The number of the day on which the browser was last asked to keep the storage. */
  guardedOn: v.fallback(v.number(), 0),
});

export type Settings = Readonly<v.InferOutput<typeof SettingsSchema>>;

export const ChoiceSchema = v.object({ value: v.unknown(), at: Stamp });
export type Choice = Readonly<v.InferOutput<typeof ChoiceSchema>>;

export const CHOICES: RecordType<Choice> = {
  key: Id,
  schema: ChoiceSchema,
  merge: (a, b) => higher(a, b, ({ at }) => [at]),
  pieces: whole(SEND.rest),
  isReadFirst: true,
  outlivesReset: true,
  ofDevice: true,
};

export const settingsOf = memoised((choices: Progress['setting']): Settings => {
  const chosen = Object.fromEntries(Object.entries(choices).map(([name, { value }]) => [name, value]));
  // Stored progress may hold the two steps as switches of their own.
  const mistakes = chosen.warnings === true ? 'warn' : chosen.indicator === true ? 'tell' : 'off';
  return v.parse(SettingsSchema, { mistakes, ...chosen });
});

/** Each is later than the choice that it replaces, whatever the clock says. */
export function choicesOf(
  change: Partial<Settings>,
  { setting }: Progress,
  now: number,
): Progress['setting'] {
  return Object.fromEntries(
    Object.entries(change).map(([name, value]) => [
      name,
      { value, at: Math.max(now, (setting[name]?.at ?? 0) + 1) },
    ]),
  );
}
