/** Results that are compared by link: the player's own, their rivals', and who each of them is. */
import * as v from 'valibot';
import { Count, Id, count, stamp } from '../schemas';
import { filterByName, higher, olderThanLatest } from '../values';
import { SEND, whole } from './pieces';
import type { RecordType } from './types';

/** In code points. */
export const NAME_LENGTH = 24;

/** One line of plain text. What would steer the text around it is dropped; joiners stay, for emoji and Persian. */
export function cleanName(typed: string, length = NAME_LENGTH): string {
  const plain = typed.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '');
  const name = [...plain.trim()].slice(0, length).join('').replace(/ +/g, ' ').trim();
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name) ? name : '';
}

const NAMING = {
  name: v.optional(v.pipe(v.string(), v.transform(cleanName)), ''),
  /** In seconds. It settles which of a player's names is the later. */
  namedAt: count,
};
const NamingSchema = v.object(NAMING);

/** One who has shared from two devices before merging them has two ids. They are in rising order. */
const PlayerSchema = v.object({ ...NAMING, ids: v.pipe(v.array(Count), v.minLength(1)) });

/** All but the time and the aid follow from `line`, and are kept so that lists need no replay. */
const GameResultSchema = v.object({
  line: v.pipe(v.string(), v.regex(/^[\w-]{0,200}$/)),
  won: v.boolean(),
  moves: Count,
  /** The cards left, or what the count lacked of its goal. */
  short: Count,
  seconds: count,
  aided: v.boolean(),
});

const RivalSchema = v.object({
  /** How often it was removed. A copy from before the last time is void. */
  removals: count,
  signed: v.nullable(v.object({ player: PlayerSchema, result: GameResultSchema })),
});

export type Naming = Readonly<v.InferOutput<typeof NamingSchema>>;
export type Player = Readonly<v.InferOutput<typeof PlayerSchema>>;
export type GameResult = Readonly<v.InferOutput<typeof GameResultSchema>>;
export type Signed = NonNullable<v.InferOutput<typeof RivalSchema>['signed']>;

/** Higher is better, and the first figure that differs decides. */
export const meritOf = ({ won, aided, moves, short }: GameResult): number[] =>
  won ? [1, +!aided, -moves] : [0, 0, -short];

/** Of one player's. */
export const betterResult = (a: GameResult, b: GameResult): GameResult =>
  higher(a, b, (result) => [...meritOf(result), !result.aided, -result.seconds]);

/** A crowded link shortens names, so of two copies the longer stands. */
const laterName = (a: Naming, b: Naming): Naming =>
  higher({ name: a.name, namedAt: a.namedAt }, { name: b.name, namedAt: b.namedAt }, ({ name, namedAt }) => [
    namedAt,
    name.length,
  ]);

export const onePlayer = (a: Player, b: Player): Player => ({
  ...laterName(a, b),
  ids: [...new Set([...a.ids, ...b.ids])].sort((x, y) => x - y),
});

/** The player's name, under each id that their devices have made. */
export const ME: RecordType<Naming> = {
  key: v.pipe(v.string(), v.regex(/^\d{1,10}$/)),
  schema: NamingSchema,
  merge: laterName,
  pieces: whole(SEND.newestDays),
  isReadFirst: true,
  outlivesReset: true,
};

export const rivalKey = (contest: string, { ids }: Player): string => `${contest}-${ids[0]}`;
export const contestOfKey = (key: string): string => key.split('-')[0]!;

/** One result from a link. The player's own come back in links too. */
export const RIVALS: RecordType<Readonly<v.InferOutput<typeof RivalSchema>>> = {
  key: Id,
  schema: RivalSchema,
  merge(a, b) {
    if (a.removals !== b.removals || !a.signed || !b.signed)
      return higher(a, b, ({ removals, signed }) => [removals, !!signed]);
    const player = onePlayer(a.signed.player, b.signed.player);
    return { ...a, signed: { player, result: betterResult(a.signed.result, b.signed.result) } };
  },
  pieces: whole(SEND.rest),
};

/** Of cards for which no link has come. The others are kept for good. */
const MOST_UNANSWERED = 200;

/** The player's best on some cards. An attempt can be undone, played on or dropped, and this outlasts that. */
export const OWN_RESULTS: RecordType<{ readonly result: GameResult; readonly at: number }> = {
  key: Id,
  schema: v.object({ result: GameResultSchema, at: stamp }),
  merge: (a, b) => ({ result: betterResult(a.result, b.result), at: Math.max(a.at, b.at) }),
  limit(all, { progress }) {
    if (Object.keys(all).length <= MOST_UNANSWERED) return [];
    const answered = new Set(Object.keys(progress.rival).map(contestOfKey));
    const others = filterByName(all, (_, contest) => !answered.has(contest));
    return olderThanLatest(others, MOST_UNANSWERED, ({ at }) => at);
  },
  pieces: (value) => [{ value, rank: SEND.ownResults, at: value.at }],
};
