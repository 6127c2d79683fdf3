import { createReadStream } from 'node:fs';
import { MAX_DECK_INPUT, TOO_LARGE } from '../notation/deck/deckReader';
import { decodeText } from '../notation/deck/decodeText';
import { UserError, type Terminal } from './terminal';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** The text of a file, or of standard input for `-`. Stops reading as soon as it is over the limit. */
export async function readInput(file: string, terminal: Terminal): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-'
      ? terminal.stdin
      : (createReadStream(file) as AsyncIterable<Uint8Array>)) {
      size += chunk.length;
      if (size > MAX_DECK_INPUT) break;
      chunks.push(chunk);
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new UserError(`Cannot read ${file}: ${CAUSES[code] ?? message}.`);
  }
  if (size > MAX_DECK_INPUT) throw new UserError(TOO_LARGE);
  return decodeText(Buffer.concat(chunks));
}
