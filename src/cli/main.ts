#!/usr/bin/env node
import { run } from './run';
import { causeOf } from './terminal';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no error.
  if (error.code === 'EPIPE') process.exit(0);
  process.stderr.write(`pyramid-solitaire: Cannot write the output: ${causeOf(error)}.\n`);
  process.exit(1);
});

process.exitCode = await run(process.argv.slice(2), process);
