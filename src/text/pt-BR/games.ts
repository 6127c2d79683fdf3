import { hasHouseRules, type Game, type GameId } from '../../engine/games';
import type { Source } from '../../notation/link';
import type { gameText as english } from '../en/games';
import { date } from './format';

const names: Record<GameId, string> = {
  relaxed: 'Pirâmide Leve',
  unlimited: 'Pirâmide Ilimitada',
  strict: 'Pirâmide Rigorosa',
  triangle: 'Triângulo',
  cheops: 'Quéops',
  thirteens: 'Treze',
  giza: 'Gizé',
  kingtut: 'Tutancâmon',
  apophis: 'Apófis',
};

export const gameName = (game: Game): string =>
  hasHouseRules(game) ? `${names[game.id]}, regras da casa` : names[game.id];

export function sourceName(source: Source): string {
  if (source.kind === 'deal') return `Mão ${source.deal}`;
  if (source.kind === 'daily') return `Desafio, ${date(source.date, { dateStyle: 'short' })}`;
  return source.kind === 'deck' ? 'Sua mão' : 'Sua posição';
}

export const gameText: typeof english = {
  id: 'games',
  names,
  levels: {
    easy: 'Fácil',
    medium: 'Médio',
    hard: 'Difícil',
    expert: 'Mestre',
    winnable: 'Com solução',
    any: 'Aleatória',
  },
  name: gameName,
  source: sourceName,
};
