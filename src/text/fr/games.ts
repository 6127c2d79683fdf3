import type { DealChoice } from '../../coach/levels';
import { hasHouseRules, type Game, type GameId } from '../../engine/games';
import type { Source } from '../../notation/link';
import type { gameText as english } from '../en/games';
import { date } from './format';

const names: Record<GameId, string> = {
  relaxed: 'Pyramide détente',
  unlimited: 'Pyramide illimitée',
  strict: 'Pyramide stricte',
  triangle: 'Triangle',
  cheops: 'Khéops',
  thirteens: 'Treize',
  giza: 'Gizeh',
  kingtut: 'Toutânkhamon',
  apophis: 'Apophis',
};

const levels: Record<DealChoice, string> = {
  easy: 'Facile',
  medium: 'Moyen',
  hard: 'Difficile',
  expert: 'Expert',
  winnable: 'Gagnable',
  any: 'Au hasard',
};

export const gameName = (game: Game): string =>
  hasHouseRules(game) ? `${names[game.id]}, règles maison` : names[game.id];

export function sourceName(source: Source): string {
  if (source.kind === 'deal') return `Donne ${source.deal}`;
  if (source.kind === 'daily') return `Défi du ${date(source.date, { dateStyle: 'medium' })}`;
  return source.kind === 'deck' ? 'Donne perso' : 'Position perso';
}

export const gameText: typeof english = {
  id: 'games',
  names,
  levels,
  name: gameName,
  source: sourceName,
};
