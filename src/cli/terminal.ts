interface Output {
  write(text: string): unknown;
  readonly isTTY?: boolean;
}

export interface Terminal {
  readonly stdin: AsyncIterable<Uint8Array>;
  readonly stdout: Output;
  readonly stderr: Output;
}

/** A fault of the input or the usage: its message goes to standard error, and the status is 2. */
export class UserError extends Error {}

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
};

export const causeOf = ({ code = '', message }: NodeJS.ErrnoException): string => CAUSES[code] ?? message;
