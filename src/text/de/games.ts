import type { DealChoice } from '../../coach/levels';
import { hasHouseRules, type Game, type GameId } from '../../engine/games';
import type { Source } from '../../notation/link';
import type { gameText as english } from '../en/games';
import { date } from './format';

const names: Record<GameId, string> = {
  relaxed: 'Lockere Pyramide',
  unlimited: 'Endlos-Pyramide',
  strict: 'Strenge Pyramide',
  triangle: 'Dreieck',
  cheops: 'Cheops',
  thirteens: 'Dreizehn',
  giza: 'Gizeh',
  kingtut: 'König Tut',
  apophis: 'Apophis',
};

const levels: Record<DealChoice, string> = {
  easy: 'Leicht',
  medium: 'Mittel',
  hard: 'Schwer',
  expert: 'Experte',
  winnable: 'Alle lösbaren',
  any: 'Reiner Zufall',
};

export const gameName = (game: Game): string =>
  hasHouseRules(game) ? `${names[game.id]}, Hausregeln` : names[game.id];

export function sourceName(source: Source): string {
  if (source.kind === 'deal') return `Blatt ${source.deal}`;
  if (source.kind === 'daily') return `Aufgabe ${date(source.date, { dateStyle: 'medium' })}`;
  return source.kind === 'deck' ? 'Eigenes Blatt' : 'Eigene Stellung';
}

export const gameText: typeof english = {
  id: 'games',
  names,
  levels,
  name: gameName,
  source: sourceName,
};
