import type { Luck } from '../../coach/luck';
import type { Par } from '../../coach/stars';
import { cardsOf, type Move } from '../../engine/moves';
import { theCards, theRanks } from './cards';
import { number, percent, plural } from './format';

function doing(move: Move, name = theCards): string {
  if (move.kind !== 'remove') return move.kind === 'turn' ? 'turning the stock' : 'redealing';
  return `${cardsOf(move).length > 1 ? 'pairing' : 'taking'} ${name(cardsOf(move))}`;
}

const moves = (count: number): string => plural(count, { one: '# move', other: '# moves' });

export const reviewText = {
  id: 'review',
  title: 'Review',
  finding: 'What the review found',
  working: 'Going over the game…',
  unknown: 'Not sure: the solver gave no answer for this game.',
  retry: 'Try again',
  alive: 'This game can still be won.',
  never: 'This deal could never be won.',
  notFound: 'Not sure where this game was lost. Undo still works.',
  /** `index` counts from 0. */
  lostBy: (index: number, move: Move): string => `Move ${number(index + 1)} lost the game: ${doing(move)}.`,
  /** `advice` is a whole sentence of a hint. */
  instead: (advice: string): string => `There was a way to win. ${advice}`,
  // At most 50 letters, beside a Redo button.
  wentBack: (steps: number): string => `Back ${moves(steps)}. The red move lost; the blue one wins.`,
  playOn: 'Play on from there',
  showStuck: 'Show where it gets stuck',
  showOwn: 'Show your own moves',

  weighing: 'Mistake or bad luck? Working it out…',
  avoidable: 'This was avoidable.',
  unlucky: 'You could not have known.',
  allSeen: 'You had seen every card that was still to come.',
  odds: ({ unseen, orders, played, other, otherMove }: Luck): string =>
    `The ${number(unseen)} cards that you had not seen were dealt in ${number(orders)} different orders. The game stayed winnable in ${percent(played / orders)} of them after your move, and in ${percent(other / orders)} after ${doing(otherMove)}.`,
  comesBack: 'This position will come back under Puzzles.',

  par(played: number, par: Par): string {
    const first = `${moves(played)}; ${par.proved ? 'par' : 'best known'} is ${number(par.moves)}.`;
    if (played > par.moves) return `${first} You were ${number(played - par.moves)} over.`;
    return `${first} ${par.proved ? 'Nobody can do better.' : 'No shorter line was found.'}`;
  },
  stars: (most: number): string =>
    `One star is for a win, the second for using no hint, and the third for also taking at most ${moves(most)}.`,
  watchShorter: 'Watch the shorter line',

  step: 'Step',
  count: (index: number, count: number): string => `Move ${number(index + 1)} of ${number(count)}`,
  place: (index: number, count: number, move: Move): string =>
    `Move ${number(index + 1)} of ${number(count)}: ${doing(move, theRanks)}`,
  end: (count: number): string => `The end, after ${moves(count)}`,
  previous: 'Previous',
  next: 'Next',
  close: 'Close',
};
