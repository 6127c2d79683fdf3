import type { Source } from '../../notation/link';
import { clock } from '../intl';
import { number, percent, plural } from './format';
import { sourceName } from './games';

export const statsText = {
  id: 'stats',
  title: 'Statistics',
  played: 'Played',
  wins: 'Wins',
  winRate: 'Win rate',
  bestScore: 'Best score',
  bestTime: 'Best time',
  fewestMoves: 'Fewest moves',
  streak: 'Current streak',
  longestStreak: 'Longest streak',
  stars: 'Stars',
  cleanWins: 'Wins without hint or undo',
  winnable: 'Wins out of winnable deals',
  noFigure: '–',
  number,
  percent,
  time: clock,
  outOf: (part: number, whole: number): string => `${number(part)} of ${number(whole)}`,
  byLevel: 'Wins by level',
  levelNote: 'Levels come from simulated players, not from people.',
  overPar: 'Moves over par',
  parNote:
    'Wins without a hint. Par is the fewest moves that win the deal or, where that is not proved, the fewest known.',
  /** `to` is null for the last bar. */
  over: (from: number, to: number | null): string => {
    if (from === 0) return 'Par';
    return to === null ? `${number(from)} or more` : `${number(from)}–${number(to)}`;
  },
  recent: 'Recent games',
  noGames: 'Your games will be listed here.',
  statuses: {
    atTable: 'In play',
    playing: 'Unfinished',
    left: 'Left for a new deal',
    dropped: 'Left',
    stuck: 'Stuck',
    watched: 'Won after watching the solution',
    won: 'Won',
  },
  points: (score: number): string => plural(score, { one: '# point', other: '# points' }),
  moves: (moves: number): string => plural(moves, { one: '# move', other: '# moves' }),
  playAgain: 'Play again',
  playAgainDeal: (source: Source): string => `Play again: ${sourceName(source)}`,
  resume: 'Continue',
  resumeDeal: (source: Source): string => `Continue: ${sourceName(source)}`,
  showAll: (games: number): string => `Show all ${number(games)}`,
  showFewer: 'Show fewer',
};
