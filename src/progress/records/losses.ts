/** The player's losses of games that could be won, each as the position before its losing move. */
import * as v from 'valibot';
import { HABITS, type Habit } from '../../notation/puzzles';
import { GameKey, Id, PositionText, count, flag } from '../schemas';
import { fingerprint, higher, memoised, olderThanLatest } from '../values';
import { SEND } from './pieces';
import type { Progress, RecordType } from './types';

const schema = v.object({
  game: GameKey,
  position: PositionText,
  at: count,
  avoidable: v.optional(v.boolean(), true),
  habit: v.nullish(v.picklist(HABITS), null),
  solved: flag,
});

export type Loss = Readonly<v.InferOutput<typeof schema>>;

const MOST_LOSSES = 200;

export const LOSSES: RecordType<Loss> = {
  key: Id,
  schema,
  merge: (a, b) => ({
    ...higher({ ...a, solved: false }, { ...b, solved: false }, ({ at }) => [at]),
    solved: a.solved || b.solved,
  }),
  limit: (all) => olderThanLatest(all, MOST_LOSSES, ({ at }) => at),
  pieces: (value) => [{ value, rank: SEND.rest, at: value.at }],
};

/** The same loss after a restart has another key, and so counts again. */
export const lossKey = ({ game, position }: Pick<Loss, 'game' | 'position'>, restarts: number): string =>
  fingerprint(game + position + (restarts || ''));

export const lossRecord = (loss: Loss, restarts = 0): Pick<Progress, 'loss'> => ({
  loss: { [lossKey(loss, restarts)]: loss },
});

/** Oldest first. */
export const lossesInOrder = memoised((losses: Progress['loss']): readonly Loss[] =>
  Object.values(losses).sort((a, b) => a.at - b.at),
);

const LATELY = 10;

/** How many of the latest losses, of all games, came from one habit. */
export const habitLately = ({ loss }: Progress, habit: Habit): number =>
  lossesInOrder(loss)
    .slice(-LATELY)
    .filter((each) => each.habit === habit).length;
