import { expect, test } from 'vitest';
import { run } from '../../src/cli/run';
import { isWon } from '../../src/engine/outcome';
import { numberedDeck } from '../../src/engine/shuffle';
import { after, dealsThatAre, dealt } from '../support/positions';

async function command(args, input = '', isTTY = false) {
  const result = { out: '', err: '' };
  const stdin = typeof input === 'string' ? [Buffer.from(input)] : input;
  const stdout = { write: (text) => (result.out += text) };
  const stderr = { write: (text) => (result.err += text), isTTY };
  const status = await run(args.split(' '), { stdin, stdout, stderr });
  return { ...result, status };
}

const [won] = dealsThatAre('winnable', 'relaxed', 1);
const [lost] = dealsThatAre('unwinnable', 'relaxed', 1);
const text = (...numbers) => numbers.map((number) => numberedDeck(number).join(' ')).join('\n');
const lines = ({ out }) =>
  out
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('--json prints a line for each deck, in order', async () => {
  const result = await command('solve --json -', text(won, lost));
  const [first, second] = lines(result);
  expect([result.status, result.err, Object.keys(first)]).toEqual([0, '', ['verdict', 'moves', 'ms']]);
  expect(isWon(after(dealt('relaxed', won), first.moves.join(' ')))).toBe(true);
  expect(second).toEqual({ verdict: 'unwinnable', moves: [], ms: expect.any(Number) });
});

test('--shortest says whether the line is proved, and --game chooses the rules', async () => {
  const [number] = dealsThatAre('winnable', 'thirteens', 1);
  const [line] = lines(await command('solve --game thirteens --shortest --json -', text(number)));
  expect([line.shortest, line.moves.length]).toEqual([true, 28]);
});

test('the plain output can be followed to a win', async () => {
  const [head, ...steps] = (await command('solve --shortest -', text(won))).out.trim().split('\n');
  const moves = steps
    .join(' ')
    .replace(/\d+\. |remove|,|once/g, ' ')
    .replace(/turn (\d+) times/g, (_, times) => 'turn '.repeat(times));
  const end = after(dealt('relaxed', won), moves);
  expect([isWon(end), head]).toEqual([true, `Deck 1: winnable in ${end.moves} moves, the fewest possible.`]);
});

test('progress is for a terminal only, and is wiped at the end', async () => {
  expect((await command('solve -', text(won, lost), true)).err.endsWith('\r\x1b[K')).toBe(true);
  expect((await command('solve -', text(won, lost))).err).toBe('');
});

test.each([
  ['solve -', '', 'The input is empty'],
  [
    'solve -',
    `${text(won)}\n${text(won).slice(3)}`,
    `Line 2: 51 cards instead of 52; missing: ${numberedDeck(won)[0]}`,
  ],
  ['solve', '', 'solve takes one FILE'],
  ['solve no-such-file', '', 'Cannot read no-such-file: there is no such file'],
  ['solve .', '', 'it is a folder'],
  ['solve --game golf -', '', 'There is no game "golf"'],
  ['solve --fast -', '', "Unknown option '--fast'"],
  ['--port many', '', 'The port must be a number'],
  ['deal', '', 'There is no command "deal"'],
])('"%s" fails with status 2 and the cause', async (args, input, cause) => {
  expect(await command(args, input)).toEqual({ status: 2, out: '', err: expect.stringContaining(cause) });
});

test('endless input is refused as soon as it passes the limit', async () => {
  let megabytes = 0;
  function* endless() {
    while (++megabytes) yield Buffer.alloc(1_000_000, ' ');
  }
  expect((await command('solve -', endless())).err).toContain('10 MB');
  expect(megabytes).toBe(11);
});
