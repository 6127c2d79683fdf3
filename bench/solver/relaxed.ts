import { printTable, total } from '../figures';
import { baseline, medians, megabytes, mustAgree, ours, run } from './command';

export function benchRelaxed(decks: readonly string[], peerCommand: string | undefined): void {
  const peer = peerCommand ? run(peerCommand, decks) : null;
  const rows = Object.entries({ Verdict: '', 'Shortest line': '--shortest' }).map(([name, flags]) => {
    const [now, before] = medians([ours, baseline], flags, decks, 7);
    mustAgree(now!, before!, 'verdict', 'The first release');
    if (peer) mustAgree(now!, peer, 'verdict', 'The peer');
    const sum = total(now!.times);
    const faster = [before!, peer].map((other) => (other ? total(other.times) / sum : ''));
    return [name, sum, Math.max(...now!.times), megabytes(flags, decks, now!), ...faster];
  });
  printTable(
    `Relaxed Pyramid, ${decks.length} decks`,
    ['', 'Total ms', 'Slowest ms', 'MB', 'Times faster than the first release', 'Than the peer'],
    rows,
  );
  if (peer) console.log('\nA peer that always seeks a shortest line does the same work only in that row.');
}
