import { NO_RESULTS, RECENT, eventName, sumOldEvents } from '../../src/progress/results';

/** The results of that many games, of which every fourth was lost. */
export function manyGames(game, count) {
  let results = { ...NO_RESULTS, events: {}, recent: {} };
  for (let index = 0; index < count; index++) {
    const stamped = {
      id: `${game}-${String(index).padStart(6, '0')}`,
      at: 1e12 + 2 * index,
      device: 'device',
    };
    const figures = { score: 300, moves: 50, ms: 120_000, level: 'easy' };
    const isWon = index % 4 > 0;
    const end = isWon
      ? {
          kind: 'won',
          ...figures,
          hinted: false,
          undone: false,
          par: { moves: 45, proved: true },
          date: null,
        }
      : { kind: 'ended', turn: 1 };
    for (const event of [
      { kind: 'played', level: 'easy', winnable: true, ...stamped },
      { ...end, ...stamped, at: stamped.at + 1 },
    ])
      results.events[eventName(event)] = event;
    if (index >= count - RECENT) {
      const { id, at } = stamped;
      results.recent[id] = {
        id,
        at,
        source: { kind: 'deal', deal: index },
        status: isWon ? 'won' : 'stuck',
        stars: isWon ? 2 : 0,
        ...figures,
      };
    }
    if (index % 100 === 0 || index >= count - 100) results = sumOldEvents(results);
  }
  return results;
}
