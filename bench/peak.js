// Loaded into the command by the benchmark: reports the process's peak resident memory, in kB.
process.on('exit', () => process.stderr.write(`${process.resourceUsage().maxRSS}`));
