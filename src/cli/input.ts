import { createReadStream } from 'node:fs';
import { decodeText } from '../notation/deck/decodeText';
import { MAX_INPUT } from '../notation/deck/read';
import { UserError, causeOf, type Terminal } from './terminal';
import { describeDeckFault } from '../text/deckFaults';

/** The text of a file, or of standard input for `-`. Stops reading as soon as it is over the limit. */
export async function readInput(file: string, terminal: Terminal): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-'
      ? terminal.stdin
      : (createReadStream(file) as AsyncIterable<Uint8Array>)) {
      size += chunk.length;
      if (size > MAX_INPUT) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new UserError(`Cannot read ${file}: ${causeOf(error as Error)}.`);
  }
  if (size > MAX_INPUT) throw new UserError(describeDeckFault({ code: 'too-large' }));
  return decodeText(Buffer.concat(chunks));
}
