import { readFileSync, writeFileSync } from 'node:fs';
import { solveRun } from '../../src/coach/solveRun';
import { lengthOf, type Run } from '../../src/play/run';

/** In states. What takes more is passed over, so that a phone's hints and the tests stay quick. */
const QUICK_PROOF = 300_000;

/** The fewest moves that meet the goal; null unless that is soon proved. */
export function quickPar(run: Run): number | null {
  const { verdict, moves, shortest } = solveRun(run, QUICK_PROOF);
  return verdict === 'winnable' && shortest ? lengthOf(moves) : null;
}

/** Chooses the entries that a JSON list lacks or holds as null. One that is there may have been released, and stays. */
export function fillTable(path: string, length: number, choose: (index: number) => unknown): void {
  const file = new URL(`../../${path}`, import.meta.url);
  const table = JSON.parse(readFileSync(file, 'utf8')) as unknown[];
  for (let index = 0; index < length; index++) {
    if (table[index]) continue;
    table[index] = choose(index);
    writeFileSync(file, `[\n${table.map((entry) => JSON.stringify(entry)).join(',\n')}\n]\n`);
  }
}
