/** Ranks written with no suits. Only the digit 1 leaves doubt: `12` is a queen, or an ace and a two. */
import { PACK, RANKS, SUITS, type Rank } from '../../engine/cards';
import type { Token } from './tokens';

/** Each row's ranks; null for a stray. */
export type RankRows = (Rank | null)[][];

const rankFrom = (text: string): Rank => (text === '0' ? 'T' : (RANKS[Number(text) - 1] ?? (text as Rank)));

/** No deck has more: four aces and four each of 10, 11, 12 and 13. It keeps the search small. */
const MOST_ONES = 24;

/** Every way to read the rows that gives four of each rank. */
export function wholeReadings(rows: readonly (readonly Token[])[]): RankRows[] {
  const text = rows.map((row) => row.map(({ ranks }) => ranks ?? '?').join(' ')).join('\n');
  if (text.length < PACK.length || text.includes('?') || text.split('1').length - 1 > MOST_ONES) return [];
  // Someone who writes 11, 12 and 13 writes 10 too, so for them `110` is never a jack and a ten.
  const inNumbers = !/[JQK]/.test(text);
  const found: RankRows[] = [];
  const read: (Rank | '\n')[] = [];
  const counts = new Map<Rank, number>();

  function readFrom(at: number, cards: number): void {
    const next = text[at];
    if (next === ' ') return readFrom(at + 1, cards);
    if (next === undefined) {
      const lines = cards === PACK.length ? read.join('').split('\n') : null;
      if (lines) found.push(lines.map((line) => [...line] as Rank[]));
    } else if (next === '\n') {
      read.push(next);
      readFrom(at + 1, cards);
      read.pop();
    } else {
      for (const part of [...(/^1[0-3]/.exec(text.slice(at, at + 2)) ?? []), next]) {
        const rank = rankFrom(part);
        const count = counts.get(rank) ?? 0;
        if (count === SUITS.length || (inNumbers && part === '0' && text[at - 1] === '1')) continue;
        counts.set(rank, count + 1);
        read.push(rank);
        readFrom(at + part.length, cards + 1);
        read.pop();
        counts.set(rank, count);
      }
    }
  }
  readFrom(0, 0);
  return found;
}

/** The ranks that a deck has too few of, or too many, once for each card. */
export function miscounted(cards: readonly (Rank | null)[]): { extra: Rank[]; missing: Rank[] } {
  const beyond = (sign: number): Rank[] =>
    RANKS.flatMap((rank) => {
      const count = sign * (cards.filter((card) => card === rank).length - SUITS.length);
      return Array<Rank>(Math.max(count, 0)).fill(rank);
    });
  return { extra: beyond(1), missing: beyond(-1) };
}

/** One writer keeps to one spelling: ten as `10`, the numbers up to 13, or a character to a card. */
const SPELLINGS = [/10|./g, /1[0-3]|./g, /./g];

/** For rows that make no deck: the spelling that comes nearest to one. */
export function nearestReading(rows: readonly (readonly Token[])[]): RankRows {
  const readings = SPELLINGS.map((spelling) =>
    rows.map((row) => row.flatMap(({ ranks }) => ranks?.match(spelling)!.map(rankFrom) ?? [null])),
  );
  const faults = readings.map((reading) => Object.values(miscounted(reading.flat())).flat().length);
  return readings[faults.indexOf(Math.min(...faults))]!;
}
