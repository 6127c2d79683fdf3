import type { Position } from '../../../engine/position';
import type { Rules } from '../../../engine/rules';
import { MAX_PASS, TALON_SIZE } from '../bits';
import type { Problem } from '../problem';
import type { Steps } from '../steps';
import { Columns } from './columns';
import { FaceDownStock } from './faceDown';
import { OpenStock } from './open';
import type { Stock } from './stock';
import { ThreeWastes } from './threeWastes';

type Kind = new (problem: Problem, steps: Steps) => Stock;

function kindFor({ board, stock, goal, cover }: Rules): Kind | null {
  // Columns are searched as a talon, so they must be cleared as one, and know nothing of covering pairs.
  if (board === 'giza') return goal === 'pack' && !cover ? Columns : null;
  if (board !== 'pyramid' && board !== 'inverted') return null;
  const kinds = { open: OpenStock, closed: FaceDownStock, three: FaceDownStock, threeWastes: ThreeWastes };
  return stock === 'refill' || stock === 'none' ? null : kinds[stock];
}

/** The rules and sizes that the packed search supports. */
export const isPackable = ({ rules, stock, wastes, redealsLeft }: Position): boolean =>
  kindFor(rules) !== null &&
  wastes.reduce((cards, waste) => cards + waste.length, stock.length) <= TALON_SIZE &&
  (redealsLeft <= MAX_PASS || redealsLeft === Infinity);

export const stockFor = (problem: Problem, steps: Steps): Stock =>
  new (kindFor(problem.rules)!)(problem, steps);
