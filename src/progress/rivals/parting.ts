import { placeKey } from '../attempt';
import { seek, type History } from '../../play/history';

/** After `index` steps two games stood alike, and then their moves differed. */
export interface Parting {
  readonly index: number;
  /** They had differed before, but only in the order of their moves. */
  readonly isSecond: boolean;
}

/** The last time that they parted. Null if they made the same moves throughout. */
export function partingOf(ours: History, theirs: History): Parting | null {
  const isAlike = (index: number): boolean => placeKey(seek(ours, index)) === placeKey(seek(theirs, index));
  const shorter = ours.steps.length < theirs.steps.length ? ours : theirs;
  const partings = [...shorter.steps.keys()].filter((index) => isAlike(index) && !isAlike(index + 1));
  return partings.length > 0 ? { index: partings.at(-1)!, isSecond: partings.length > 1 } : null;
}
