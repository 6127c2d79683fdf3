import seedrandom from 'seedrandom';
import { NO_RESULT, packResults, resultsKey } from '../../src/progress/records/results';

const DAY_MS = 86_400_000;

/** The records of that many games at ten a day, of which every fourth was lost. */
export function manyGames(game, count) {
  const random = seedrandom(`${game} ${count}`);
  const between = (least, most) => least + Math.floor(random() * (most - least));
  const records = new Map();
  for (let index = 0; index < count; index++) {
    const at = 1.3e12 + (index * DAY_MS) / 10 + between(0, DAY_MS / 20);
    const end =
      index % 4 > 0
        ? { stars: between(1, 4), clean: random() < 0.5, overPar: between(0, 20) }
        : { streakTurns: 1, endedAt: at + between(30_000, 400_000) };
    const id = between(36 ** 7, 36 ** 8).toString(36);
    const key = resultsKey(game, at);
    if (!records.has(key)) records.set(key, []);
    records.get(key).push({ ...NO_RESULT, id, at, played: true, winnable: true, level: 'easy', ...end });
  }
  return { results: Object.fromEntries([...records].map(([key, all]) => [key, packResults(all)])) };
}
