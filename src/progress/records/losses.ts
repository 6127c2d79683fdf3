/** The player's avoidable losses, each as the position before its losing move. */
import * as v from 'valibot';
import { GameKey, PositionText, count, flag } from '../schemas';
import { fingerprint, higher, olderThanLatest } from '../values';
import { SEND } from './pieces';
import type { Progress, RecordType } from './types';

const schema = v.object({ game: GameKey, position: PositionText, at: count, solved: flag });

export type Loss = Readonly<v.InferOutput<typeof schema>>;

const MOST_LOSSES = 200;

export const LOSSES: Omit<RecordType<Loss>, 'key'> = {
  schema,
  merge: (a, b) => ({
    ...higher({ ...a, solved: false }, { ...b, solved: false }, ({ at }) => [at]),
    solved: a.solved || b.solved,
  }),
  limit: (all) => olderThanLatest(all, MOST_LOSSES, ({ at }) => at),
  pieces: (value) => [{ value, rank: SEND.rest, at: value.at }],
};

export const lossRecord = (loss: Loss): Pick<Progress, 'loss'> => ({
  loss: { [fingerprint(loss.game + loss.position)]: loss },
});
