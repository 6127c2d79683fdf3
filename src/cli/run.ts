import { parseArgs, type ParseArgsConfig } from 'node:util';
import { version } from '../../package.json';
import { DEFAULT_GAME, GAME_IDS, isGameId } from '../engine/games';
import { quote } from '../engine/result';
import { DEFAULT_PORT, serve } from './serve';
import { solveFile } from './solveFile';
import { UserError, type Terminal } from './terminal';

const USAGE = `Usage:
  pyramid-solitaire [--port N]
      Serve the game on this computer (port ${DEFAULT_PORT}, or any free one if that is taken).
  pyramid-solitaire solve [--game ID] [--shortest] [--json] FILE
      Solve every deck in FILE; - reads standard input.
      --game ID    ${GAME_IDS.join(', ')} (default ${DEFAULT_GAME})
      --shortest   look for the fewest moves
      --json       one line of JSON for each deck
`;

const FLAG = { type: 'boolean' } as const;
const TEXT = { type: 'string' } as const;
const HELP = { help: { ...FLAG, short: 'h' } } as const;

function parse<T extends ParseArgsConfig['options']>(args: string[], options: T) {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new UserError(`${(error as Error).message.split('. ')[0]}.\n\n${USAGE}`);
  }
}

async function solveCommand(args: string[], terminal: Terminal): Promise<unknown> {
  const { values, positionals } = parse(args, { ...HELP, game: TEXT, shortest: FLAG, json: FLAG });
  if (values.help) return terminal.stdout.write(USAGE);
  const game = values.game?.toLowerCase() ?? DEFAULT_GAME;
  if (!isGameId(game))
    throw new UserError(`There is no game ${quote(game)}. The games are ${GAME_IDS.join(', ')}.`);
  const [file, ...more] = positionals;
  if (file === undefined || more.length > 0)
    throw new UserError(`solve takes one FILE, or - for standard input.\n\n${USAGE}`);
  return solveFile(file, { game, shortest: values.shortest ?? false, json: values.json ?? false }, terminal);
}

async function serveCommand(args: string[], terminal: Terminal): Promise<unknown> {
  const { values, positionals } = parse(args, { ...HELP, port: TEXT, version: FLAG });
  if (values.help || values.version) return terminal.stdout.write(values.help ? USAGE : `${version}\n`);
  if (positionals[0] !== undefined)
    throw new UserError(`There is no command ${quote(positionals[0])}.\n\n${USAGE}`);
  const { port } = values;
  if (port !== undefined && !(/^\d{1,5}$/.test(port) && Number(port) < 65536)) {
    throw new UserError(`The port must be a number from 0 to 65535, not ${quote(port)}.`);
  }
  const address = await serve(port === undefined ? undefined : Number(port));
  return terminal.stdout.write(`Pyramid Solitaire is at ${address}\nPress Ctrl+C to stop.\n`);
}

/** Returns the exit status. */
export async function run(args: string[], terminal: Terminal): Promise<number> {
  try {
    await (args[0] === 'solve' ? solveCommand(args.slice(1), terminal) : serveCommand(args, terminal));
    return 0;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    terminal.stderr.write(`pyramid-solitaire: ${error.message.trimEnd()}\n`);
    return 2;
  }
}
