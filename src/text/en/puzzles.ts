import type { Strength } from '../../coach/puzzles/strengths';
import type { Card } from '../../engine/cards';
import type { Game } from '../../engine/games';
import { cardsOf, type Move } from '../../engine/moves';
import { cardNames, theCards } from './cards';
import { number } from './format';
import { gameName } from './games';

const strengths: Record<Strength, string> = { gentle: 'Gentle', tricky: 'Tricky', fiendish: 'Fiendish' };

export const puzzleText = {
  id: 'puzzles',
  title: 'Puzzles',
  kind: 'Kind of puzzle',
  today: 'Today',
  strengths,
  own: (count: number): string => (count > 0 ? `Yours (${number(count)})` : 'Yours'),
  making: 'Laying out a puzzle…',
  failed: 'The puzzle could not be laid out.',
  retry: 'Try again',
  noneOwn: 'When you lose a game by a move that you could have avoided, that position comes back here.',
  task: 'Only one move wins. Find it. The pyramid must be cleared, and there is no redeal.',
  ownTask: (game: Game): string =>
    `You lost from here (${gameName(game)}). Find a move that keeps it winnable.`,
  solvedToday: 'You have solved today’s puzzle. There is a new one tomorrow.',
  stock: 'Stock, next card first',
  waste: 'Waste, top card first',
  cards: (cards: readonly Card[]): string => cardNames(cards),
  right: 'Right.',
  answer: 'The answer:',
  wrong: 'That loses.',
  unsure: 'The solver could not decide that move. Try another.',
  whyNot: 'Why the other moves lose',
  move: (move: Move): string =>
    move.kind === 'remove'
      ? `Taking ${theCards(cardsOf(move))}:`
      : move.kind === 'turn'
        ? 'Turning the stock:'
        : 'Redealing:',
  showAnswer: 'Show the answer',
  next: 'Next puzzle',
};
