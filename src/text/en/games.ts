/** The names of games, deals and levels. */
import type { DealChoice } from '../../coach/levels';
import { hasHouseRules, type Game, type GameId } from '../../engine/games';
import type { Source } from '../../notation/link';
import { date } from './format';

const names: Record<GameId, string> = {
  relaxed: 'Relaxed Pyramid',
  unlimited: 'Unlimited Pyramid',
  strict: 'Strict Pyramid',
  triangle: 'Triangle',
  cheops: 'Cheops',
  thirteens: 'Thirteens',
  giza: 'Giza',
  kingtut: 'King Tut',
  apophis: 'Apophis',
};

const levels: Record<DealChoice, string> = {
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  expert: 'Expert',
  winnable: 'Any winnable',
  any: 'Any shuffle',
};

export const gameName = (game: Game): string =>
  hasHouseRules(game) ? `${names[game.id]}, house rules` : names[game.id];

export function sourceName(source: Source): string {
  if (source.kind === 'deal') return `Deal ${source.deal}`;
  if (source.kind === 'daily') return `Daily, ${date(source.date, { dateStyle: 'medium' })}`;
  return source.kind === 'deck' ? 'Your own deal' : 'Your own position';
}

export const gameText = { id: 'games', names, levels, name: gameName, source: sourceName };
