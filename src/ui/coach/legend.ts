import { PACK } from '../../engine/cards';
import type { Position } from '../../engine/position';
import { turnSize } from '../../engine/rules';
import { freePileCards } from '../../engine/stock';
import type { Mark, Marks } from '../board/look';

/** For a sentence's `data-key`: its mark while something in view carries that mark, and otherwise `none`. */
export function legendOf(marks: Marks, position: Position): (mark: Mark) => Mark | 'none' {
  const { rules, board, wastes } = position;
  const spread = rules.stock === 'three' ? wastes.flat().slice(-turnSize(rules)) : [];
  const inView = [...board, ...freePileCards(rules, position), ...spread];
  const hidden = new Set<string>(PACK.filter((card) => !inView.includes(card)));
  const shown = [...marks]
    .filter(([target]) => !hidden.has(target))
    .flatMap(([, mark]) => (mark === 'both' ? ['blamed', 'better'] : [mark]));
  return (mark) => (shown.includes(mark) ? mark : 'none');
}
