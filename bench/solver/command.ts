/** Solvers are measured through their commands: each figure is a fresh process, its warm-up included. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { numberedDeck } from '../../src/engine/shuffle';
import { total } from '../figures';

export interface Line {
  verdict: string;
  ms: number;
  shortest?: boolean;
  value?: number;
  best?: boolean;
  moves?: string[];
  /** A peer gives this in place of `moves`. */
  length?: number;
}

export interface Run {
  lines: Line[];
  times: number[];
  stderr: string;
}

export type Solver = (flags: string, decks: readonly string[]) => Run;

/** What today's build is measured beside: an older build, and a peer's command. */
export interface Rivals {
  readonly older: Solver | null;
  readonly peer: string | undefined;
}

/** A path as the user meant it: npm runs scripts in the package's folder. */
export const fromUser = (path: string): string => resolve(process.env.INIT_CWD ?? '.', path);

export const numbered = (count: number): string[] =>
  Array.from({ length: count }, (_, index) => numberedDeck(index + 1).join(' '));

/** The first column of a table with a heading, or else the deals numbered from 1. */
export function loadDecks(file: string | undefined, count: number): string[] {
  if (!file) return numbered(count);
  const rows = readFileSync(fromUser(file), 'utf8').trim().split('\n');
  return rows.slice(1, count + 1).map((row) => row.split('\t')[0]!);
}

/** A solver reads a deck to a line, and prints a line of JSON for each. */
export function run(command: string, decks: readonly string[]): Run {
  const { stdout, stderr, status } = spawnSync(command, {
    shell: true,
    input: `${decks.join('\n')}\n`,
    encoding: 'utf8',
    maxBuffer: 1 << 30,
  });
  const lines = stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line) as Line);
  if (status !== 0 || lines.length !== decks.length)
    throw new Error(`"${command}" answered ${lines.length} of ${decks.length} decks.\n${stderr}`);
  return { lines, times: lines.map(({ ms }) => ms), stderr };
}

export const builtIn =
  (folder: string): Solver =>
  (flags, decks) =>
    run(`node --import ./bench/peak.js "${folder}/dist-cli/main.js" solve --json ${flags} -`, decks);

export const ours = builtIn('.');

/** For each solver its median run of several, taken in turn, because a short run is easily disturbed. */
export function medians(solvers: Solver[], flags: string, decks: readonly string[], rounds: number): Run[] {
  const runs = Array.from({ length: rounds }, () => solvers.map((solver) => solver(flags, decks)));
  return solvers.map(
    (_, at) => runs.map((round) => round[at]!).sort((a, b) => total(a.times) - total(b.times))[rounds >> 1]!,
  );
}

export const slowestOf = ({ times }: Run, count: number): number[] =>
  [...times.keys()].sort((a, b) => times[b]! - times[a]!).slice(0, count);

/** Peak resident memory on the three slowest decks, each alone, above that of the quickest deck alone. */
export function megabytes(flags: string, decks: readonly string[], measured: Run): number {
  const peak = (index: number): number => Number(ours(flags, [decks[index]!]).stderr) / 1024;
  return Math.max(...slowestOf(measured, 3).map(peak)) - peak(slowestOf(measured, decks.length).at(-1)!);
}

export const having = ({ lines }: Run, verdict: string): number =>
  lines.filter((line) => line.verdict === verdict).length;

export const lengthOf = ({ moves, length }: Line): number => moves?.length ?? length ?? NaN;

export const sameVerdict = (a: Line, b: Line): boolean => a.verdict === b.verdict;

/** Speed means nothing beside a different answer. */
export function mustAgree(a: Run, b: Run, agree: (a: Line, b: Line) => boolean, other: string): void {
  const differs = a.lines.findIndex((line, index) => !agree(line, b.lines[index]!));
  if (differs >= 0) throw new Error(`${other} gives another answer for deck ${differs + 1}.`);
}
