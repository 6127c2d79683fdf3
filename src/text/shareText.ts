import { GAME_NAMES } from './words';
import { type Attempt } from '../progress/attempt';
import { counted, formatTime, sourceName } from './words';

/** A line to go with a link. It names no card and no move. */
export function shareText(attempt: Attempt): string {
  const { source, win } = attempt;
  const deal = `${GAME_NAMES[attempt.game.id]}${source.kind === 'deck' ? '' : `, ${sourceName(source).toLowerCase()}`}`;
  if (!win?.counted) return `${deal}. Can you win it?`;
  return `${deal}: won in ${counted(win.moves, 'move')} and ${formatTime(win.ms)}. Can you do better?`;
}
