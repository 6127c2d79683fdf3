/** The records of one game, which no merge and no later game can lower. */
import * as v from 'valibot';
import { best, count } from '../schemas';
import { least } from '../values';
import { SEND, whole } from './pieces';
import type { RecordType } from './types';

const schema = v.object({
  score: count,
  ms: best,
  moves: best,
  /** Results give the longest streak too, but another device's loss may come to lie in the middle of it. */
  streak: count,
});

export type Bests = Readonly<v.InferOutput<typeof schema>>;

export const NO_BESTS: Bests = { score: 0, ms: null, moves: null, streak: 0 };

export const BESTS: RecordType<Bests> = {
  key: v.pipe(v.string(), v.regex(/^[a-z][\w/:,]*$/)),
  schema,
  merge: (a, b) => ({
    score: Math.max(a.score, b.score),
    ms: least(a.ms, b.ms),
    moves: least(a.moves, b.moves),
    streak: Math.max(a.streak, b.streak),
  }),
  pieces: whole(SEND.bests),
};
