import { hasHouseRules, type Game, type GameId } from '../../engine/games';
import type { Source } from '../../notation/link';
import type { gameText as english } from '../en/games';
import { date } from './format';

const names: Record<GameId, string> = {
  relaxed: 'Pirámide relajada',
  unlimited: 'Pirámide ilimitada',
  strict: 'Pirámide estricta',
  triangle: 'Triángulo',
  cheops: 'Keops',
  thirteens: 'Treces',
  giza: 'Guiza',
  kingtut: 'Tutankamón',
  apophis: 'Apofis',
};

export const gameName = (game: Game): string =>
  hasHouseRules(game) ? `${names[game.id]}, reglas caseras` : names[game.id];

export function sourceName(source: Source): string {
  if (source.kind === 'deal') return `Reparto ${source.deal}`;
  if (source.kind === 'daily') return `Reto, ${date(source.date, { dateStyle: 'medium' })}`;
  return source.kind === 'deck' ? 'Tu reparto' : 'Tu posición';
}

export const gameText: typeof english = {
  id: 'games',
  names,
  levels: {
    easy: 'Fácil',
    medium: 'Medio',
    hard: 'Difícil',
    expert: 'Experto',
    winnable: 'Ganable',
    any: 'Al azar',
  },
  name: gameName,
  source: sourceName,
};
