import { placeOf, placeReached, stageAfter, stagesOf, type StarsOf } from '../../../challenges/journey';

/**
 * The stage at which the boat waits, or null once all are won. It is where the end panel leads from the
 * place reached: on from the stage just won there, or else from the furthest. Going back to an earlier
 * place does not turn the boat round.
 */
export function nextStage(stars: StarsOf, justWon?: number): number | null {
  const place = placeReached(stars);
  const last = justWon && placeOf(justWon) === place ? justWon : stagesOf(place).filter(stars).at(-1);
  return last ? stageAfter(last, stars) : stagesOf(place)[0]!;
}
