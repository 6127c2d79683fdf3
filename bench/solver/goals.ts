import { printTable, total } from '../figures';
import { megabytes, ours, run } from './command';

/** The peer's command is run with the goal as one more argument. */
export function benchGoals(decks: readonly string[], peerCommand: string | undefined): void {
  const rows = ['score', 'rank:A'].map((goal) => {
    const flags = `--empty-waste --goal ${goal}`;
    const now = ours(flags, decks);
    const peer = peerCommand ? total(run(`${peerCommand} ${goal}`, decks).times) : null;
    const sum = total(now.times);
    const proved = now.lines.filter((line) => line.best).length;
    return [
      goal,
      sum,
      Math.max(...now.times),
      proved,
      megabytes(flags, decks, now),
      peer ?? '',
      peer ? peer / sum : '',
    ];
  });
  printTable(
    `Challenge goals, ${decks.length} decks`,
    ['Goal', 'Total ms', 'Slowest ms', 'Proved', 'MB', 'Peer ms', 'Times faster'],
    rows,
  );
}
