/** What a screen reader is told: once, and briefly. */
import { isDeadEnd, outcomeOf } from '../engine/outcome';
import { freeCards, type Position } from '../engine/position';
import { scoreOf } from '../engine/score';
import { current, seek, type History } from '../progress/history';
import { cardNames } from './words';

/** The steps from `from` up to the cursor, and the cards that they freed. */
export function describePlay(history: History, from: number): string {
  const moves = history.steps
    .slice(from, history.cursor)
    .map(({ move }) =>
      move.kind === 'remove'
        ? `Removed ${cardNames(move.cards)}.`
        : move.kind === 'turn'
          ? 'Turned.'
          : 'Redealt.',
    );
  const wasFree = freeCards(current(seek(history, from)));
  const freed = freeCards(current(history)).filter((card) => !wasFree.includes(card));
  return [...moves, ...(freed.length > 0 ? [`Now free: ${cardNames(freed)}.`] : [])].join(' ');
}

/** Worded unlike the panels, whose headings must each be in the page once. */
export function describeEnd(position: Position): string {
  const outcome = outcomeOf(position);
  if (outcome === 'won') return `The game is won, with ${scoreOf(position)} points.`;
  if (outcome === 'stuck') return 'The game is stuck.';
  return isDeadEnd(position) ? 'Turning can no longer help.' : '';
}
