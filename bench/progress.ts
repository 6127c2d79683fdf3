/** Whether merging, catching up and summing days grow in step with the progress: one year of play against ten. */
import { addDays } from '../src/notation/dates';
import { NO_PROGRESS, mergeProgress, progressOf, recordsOf, type Progress } from '../src/progress/progress';
import { dayWon } from '../src/progress/records/days';
import { THE_THREE, dailyStreak, monthsDone } from '../src/progress/today';
import { importProgress } from '../src/store/saving/replace';
import { catchUp } from '../src/store/saving/saving';
import { openApp } from '../tests/support/app';
import { manyGames } from '../tests/support/manyGames';
import { percentile, printTable } from './figures';

const TODAY = '2026-12-25';
const ROUNDS = 15;

/** Ten games a day, the day's three, and a puzzle for practice. */
function playOf(years: number): Progress {
  const dates = Array.from({ length: 365 * years }, (_, back) => addDays(TODAY, -back));
  const days = dates.flatMap((date) => THE_THREE.flatMap((thing) => [...recordsOf(dayWon(thing, date, 2))]));
  const stars = Object.fromEntries(dates.map((_, at) => [`gentle-${at + 1}`, 3]));
  return mergeProgress(NO_PROGRESS, progressOf(days), { stars }, manyGames('relaxed', 3650 * years));
}

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

async function measure(progress: Progress): Promise<number[]> {
  const paints: (() => void)[] = [];
  const paint = (): void => paints.splice(0).forEach((work) => work());
  const idle = await openApp('', { afterPaint: (work: () => void) => paints.push(work) });
  paint();
  const busy = await idle.tab();
  const { storage } = idle.world;
  const merging = timed(() => importProgress(busy, progress, 'merge'));

  let reads = 0;
  const { get } = storage;
  storage.get = (key: string): string | null => (reads++, get(key));
  const catching = timed(() =>
    storage.keys().forEach((key: string, at: number, all: string[]) => {
      catchUp(idle, key);
      // The events of one merge come over some frames.
      if (at % Math.ceil(all.length / 10) === 0 || at === all.length - 1) paint();
    }),
  );
  const fresh = { ...progress, days: { ...progress.days } };
  return [
    storage.keys().length,
    merging,
    reads,
    catching,
    timed(() => [dailyStreak(fresh, TODAY), monthsDone(fresh)]),
  ];
}

export async function benchProgress(): Promise<void> {
  const plays = [playOf(1), playOf(10)];
  const rounds: number[][][] = [];
  for (let round = 0; round < ROUNDS; round++)
    rounds.push([await measure(plays[0]!), await measure(plays[1]!)]);
  const rows = [
    'Records',
    'Merging, ms',
    'Another tab catching up, reads',
    'The same, ms',
    'Summing days, ms',
  ];
  printTable(
    `Progress, medians of ${ROUNDS}`,
    ['', 'One year', 'Ten years', 'Ratio'],
    rows.map((name, row) => {
      const [one, ten] = [0, 1].map((size) =>
        percentile(
          rounds.map((round) => round[size]![row]!),
          0.5,
        ),
      );
      return [name, one!, ten!, ten! / one!];
    }),
  );
}
