import { printTable, total } from '../figures';
import { lengthOf, medians, megabytes, mustAgree, ours, run, sameVerdict, type Rivals } from './command';

const ROUNDS = 5;

/** With an empty waste, as the peer starts. It always seeks a shortest line. */
export function benchRelaxed(decks: readonly string[], { older, peer }: Rivals): void {
  const theirs = peer ? run(peer, decks) : null;
  const rows = [false, true].map((shortest) => {
    const flags = `--empty-waste${shortest ? ' --shortest' : ''}`;
    const [now, before] = medians(older ? [ours, older] : [ours], flags, decks, ROUNDS);
    const agree: typeof sameVerdict = (a, b) =>
      sameVerdict(a, b) && (!shortest || lengthOf(a) === lengthOf(b));
    if (before) mustAgree(now!, before, agree, 'The older build');
    if (theirs) mustAgree(now!, theirs, agree, 'The peer');
    const sum = total(now!.times);
    const faster = [before, theirs].map((other) => (other ? total(other.times) / sum : ''));
    return [
      shortest ? 'Shortest line' : 'Verdict',
      sum,
      Math.max(...now!.times),
      megabytes(flags, decks, now!),
      ...faster,
    ];
  });
  printTable(
    `Relaxed Pyramid, ${decks.length} decks`,
    ['', 'Total ms', 'Slowest ms', 'MB', 'Times faster than the older build', 'Than the peer'],
    rows,
  );
}
