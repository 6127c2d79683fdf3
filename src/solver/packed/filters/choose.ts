import type { Problem } from '../problem';
import { AtHand } from './atHand';
import type { Filter, FilterKind } from './filter';
import { InReach } from './inReach';
import { LastPass } from './lastPass';
import { LeftOver } from './leftOver';
import { Neighbours } from './neighbours';

/** Cheap enough for every search. */
export const EARLY_FILTERS: readonly FilterKind[] = [AtHand, Neighbours];
/** Worth setting up only if the first short runs have decided nothing. */
export const LATE_FILTERS: readonly FilterKind[] = [LeftOver, InReach];
/** Worth its cost only once all the short runs have failed. */
export const LAST_FILTERS: readonly FilterKind[] = [LastPass];

/** Those of `kinds` that are sound for the problem. */
export const filtersFor = (problem: Problem, kinds: readonly FilterKind[]): Filter[] =>
  kinds.filter((kind) => kind.supports(problem)).map((Kind) => new Kind(problem));

export function passesAll(filters: readonly Filter[], shape: number, talon: number, time: number): boolean {
  for (let index = 0; index < filters.length; index++)
    if (!filters[index]!.passes(shape, talon, time)) return false;
  return true;
}
