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
