import type { Move } from '../engine/moves';
import { formatMove } from '../notation/moves';
import type { Solution } from '../solver/solve';

export type Solved = Solution & { readonly shortest?: boolean };

export const formatJson = ({ verdict, moves, shortest }: Solved, ms: number): string =>
  `${JSON.stringify({ verdict, moves: moves.map(formatMove), ms: Number(ms.toFixed(3)), shortest })}\n`;

/** One instruction for each removal, with the turns that lead up to it. */
function instructions(moves: readonly Move[]): string[] {
  const lines: string[] = [];
  let parts: string[] = [];
  let turns = 0;
  for (const move of moves) {
    if (move.kind === 'turn') {
      turns++;
      continue;
    }
    if (turns > 0) parts.push(turns === 1 ? 'turn once' : `turn ${turns} times`);
    turns = 0;
    parts.push(move.kind === 'remove' ? `remove ${formatMove(move)}` : 'redeal');
    if (move.kind !== 'remove') continue;
    lines.push(`${String(lines.length + 1).padStart(4)}. ${parts.join(', ')}\n`);
    parts = [];
  }
  return lines;
}

export function formatText({ verdict, moves, shortest }: Solved, deck: number): string {
  if (verdict === 'unwinnable') return `Deck ${deck}: unwinnable. No order of moves wins.\n`;
  if (verdict === 'unknown') return `Deck ${deck}: unknown. The search reached its limit.\n`;
  const proof = shortest === undefined ? '' : shortest ? ', the fewest possible' : ', not proved shortest';
  return `Deck ${deck}: winnable in ${moves.length} moves${proof}.\n${instructions(moves).join('')}`;
}
