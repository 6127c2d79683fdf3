import { printTable, total } from '../figures';
import { lengthOf, megabytes, mustAgree, ours, run, type Line, type Rivals } from './command';

/** Each goal, with all that a deal holds of it. */
const GOALS = { score: 1290, 'rank:A': 4 };

/** The peer's command is run with the goal as one more argument. */
export function benchGoals(decks: readonly string[], { peer }: Rivals): void {
  const rows = Object.entries(GOALS).map(([goal, all]) => {
    const flags = `--empty-waste --shortest --goal ${goal}`;
    const now = ours(flags, decks);
    const theirs = peer ? run(`${peer} ${goal}`, decks) : null;
    // Short of all, the peer plays on to a dead end.
    const agree = (a: Line, b: Line): boolean =>
      a.value === b.value && (a.value === all ? lengthOf(a) === lengthOf(b) : lengthOf(a) <= lengthOf(b));
    if (theirs) mustAgree(now, theirs, agree, 'The peer');
    const sum = total(now.times);
    return [
      goal,
      sum,
      Math.max(...now.times),
      now.lines.filter((line) => line.best && line.shortest).length,
      now.lines.filter((line) => line.value === all).length,
      megabytes(flags, decks, now),
      ...(theirs ? [total(theirs.times), total(theirs.times) / sum] : ['', '']),
    ];
  });
  printTable(
    `Shortest lines to the most of a goal, ${decks.length} decks`,
    ['Goal', 'Total ms', 'Slowest ms', 'Proved', 'Gain all', 'MB', 'Peer ms', 'Times faster'],
    rows,
  );
}
