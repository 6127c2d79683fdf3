import { GAME_NAMES } from '../game/words';
import { gameOf, type Attempt } from './attempt';
import { counted, formatTime, sourceName } from './words';

/** A line to go with a link. It names no card and no move. */
export function shareText(attempt: Attempt): string {
  const { source, entry } = attempt;
  const deal = `${GAME_NAMES[gameOf(attempt).id]}${source.kind === 'deck' ? '' : `, ${sourceName(source).toLowerCase()}`}`;
  if (entry?.result !== 'won') return `${deal}. Can you win it?`;
  return `${deal}: won in ${counted(entry.moves, 'move')} and ${formatTime(entry.ms)}. Can you do better?`;
}
