import { setImmediate as breathe } from 'node:timers/promises';
import { readDecks } from '../notation/deck/deckReader';
import { GAMES, type GameId } from '../engine/games';
import { deal } from '../engine/position';
import { solve, solveShortest } from '../solver/solve';
import { readInput } from './input';
import { formatJson, formatText } from './report';
import { UserError, type Terminal } from './terminal';

interface Options {
  readonly game: GameId;
  readonly shortest: boolean;
  readonly json: boolean;
}

const FLUSH_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

export async function solveFile(file: string, options: Options, terminal: Terminal): Promise<void> {
  const read = readDecks(await readInput(file, terminal));
  if (!read.ok) throw new UserError(read.error);
  const decks = read.value;
  const showsProgress = terminal.stderr.isTTY === true && decks.length > 1;

  let output = '';
  let flushed = performance.now();
  for (const [index, deck] of decks.entries()) {
    const started = performance.now();
    const solved = (options.shortest ? solveShortest : solve)(deal(GAMES[options.game].rules, deck));
    const ended = performance.now();
    output += options.json ? formatJson(solved, ended - started) : formatText(solved, index + 1);

    const last = index === decks.length - 1;
    if (!last && ended - flushed < FLUSH_MS) continue;
    if (showsProgress) terminal.stderr.write(CLEAR_LINE);
    terminal.stdout.write(output);
    if (showsProgress && !last) terminal.stderr.write(`Solved ${index + 1} of ${decks.length} decks`);
    output = '';
    flushed = ended;
    // Lets a closed pipe be noticed.
    await breathe();
  }
}
