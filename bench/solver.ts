/** The solver, through the built command: each figure is a fresh process, its warm-up included. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { readDecks } from '../src/notation/deck/read';
import { GAMES } from '../src/engine/games';
import { numberedDeck } from '../src/engine/shuffle';
import { percentile, printTable, round, total } from './figures';

interface Line {
  verdict: string;
  ms: number;
  shortest?: boolean;
}

const numbered = (count: number): string[] =>
  Array.from({ length: count }, (_, index) => numberedDeck(index + 1).join(' '));

/** The first column of a file of decks, or else the deals numbered from 1. */
export function loadDecks(file: string | undefined, count: number): string[] {
  if (!file) return numbered(count);
  const decks = readDecks(
    readFileSync(resolve(process.env.INIT_CWD ?? '.', file), 'utf8').replace(/\t.*/g, ''),
  );
  if (!decks.ok) throw new Error(JSON.stringify(decks.error));
  return decks.value.slice(0, count).map(({ deck }) => deck.join(' '));
}

/** A solver reads a deck to a line, and prints `{"verdict":…,"ms":…}` for each. */
function run(command: string, decks: readonly string[]): { lines: Line[]; times: number[]; stderr: string } {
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

const ours = (flags: string, decks: readonly string[]) =>
  run(`node --import ./bench/peak.js dist-cli/main.js solve --json ${flags} -`, decks);

/** Peak resident memory on the five slowest decks, each alone, above that of the quickest deck alone. */
function megabytes(flags: string, decks: readonly string[], times: readonly number[]): number {
  const order = decks.map((_, index) => index).sort((a, b) => times[a]! - times[b]!);
  const peak = (index: number): number => Number(ours(flags, [decks[index]!]).stderr) / 1024;
  return Math.max(...order.slice(-5).map(peak)) - peak(order[0]!);
}

export function benchRelaxed(decks: readonly string[], peerCommand: string | undefined): void {
  const peer = peerCommand ? run(peerCommand, decks) : null;
  const rows = [
    ['Verdict', ''],
    ['Shortest line', '--shortest'],
  ].map(([name, flags]) => {
    // The median of five runs, because a run this short is easily disturbed.
    const runs = Array.from({ length: 5 }, () => ours(flags!, decks)).sort(
      (a, b) => total(a.times) - total(b.times),
    );
    const { lines, times } = runs[2]!;
    const differs = peer
      ? lines.findIndex(({ verdict }, index) => verdict !== peer.lines[index]!.verdict)
      : -1;
    if (differs >= 0) throw new Error(`The peer disagrees on deck ${differs + 1}.`);
    const [sum, slowest] = [total(times), Math.max(...times)];
    return [
      name!,
      sum,
      slowest,
      megabytes(flags!, decks, times),
      ...(peer ? [total(peer.times) / sum, Math.max(...peer.times) / slowest] : []),
    ];
  });
  printTable(
    `Relaxed Pyramid, ${decks.length} decks`,
    [
      '',
      'Total ms',
      'Slowest ms',
      'Memory MB',
      ...(peer ? ['Total, times faster', 'Slowest, times faster'] : []),
    ],
    peer ? [...rows, ['Peer', total(peer.times), Math.max(...peer.times), '', '', '']] : rows,
  );
  console.log(
    peer
      ? '\nA peer that always seeks a shortest line does the same work only in that row.'
      : '\nNo --peer was given, so there are no ratios.',
  );
}

const SHORTEST_SAMPLE = 100;

export function benchGames(count: number): void {
  const decks = numbered(count);
  const sample = decks.slice(0, SHORTEST_SAMPLE);
  const rows = Object.values(GAMES).map(({ id, name }) => {
    const { lines, times } = ours(`--game ${id}`, decks);
    const short = ours(`--game ${id} --shortest`, sample);
    const having = (among: Line[], verdict: string): number =>
      among.filter((line) => line.verdict === verdict).length;
    return [
      name,
      `${round((100 * having(lines, 'winnable')) / count)}%`,
      having(lines, 'unknown'),
      total(times) / count,
      percentile(times, 0.99),
      Math.max(...times),
      megabytes(`--game ${id}`, decks, times),
      total(short.times) / sample.length,
      `${short.lines.filter((line) => line.shortest).length} of ${having(short.lines, 'winnable')}`,
      megabytes(`--game ${id} --shortest`, sample, short.times),
    ];
  });
  printTable(
    `Verdicts of deals 1 to ${count}; shortest lines of the first ${sample.length}`,
    [
      'Game',
      'Winnable',
      'Unknown',
      'Mean ms',
      '99th percentile ms',
      'Slowest ms',
      'MB',
      'Shortest: mean ms',
      'Proved',
      'MB',
    ],
    rows,
  );
}
