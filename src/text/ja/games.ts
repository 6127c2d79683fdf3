import { hasHouseRules, type Game, type GameId } from '../../engine/games';
import type { Source } from '../../notation/link';
import type { gameText as english } from '../en/games';
import { date } from './format';

const names: Record<GameId, string> = {
  relaxed: 'リラックスピラミッド',
  unlimited: '無制限ピラミッド',
  strict: '本格ピラミッド',
  triangle: 'トライアングル',
  cheops: 'クフ王',
  thirteens: 'サーティーン',
  giza: 'ギザ',
  kingtut: 'ツタンカーメン',
  apophis: 'アポピス',
};

export const gameName = (game: Game): string =>
  hasHouseRules(game) ? `${names[game.id]}（カスタム）` : names[game.id];

export function sourceName(source: Source): string {
  if (source.kind === 'deal') return `配札${source.deal}`;
  if (source.kind === 'daily') return `デイリー ${date(source.date, { dateStyle: 'medium' })}`;
  return source.kind === 'deck' ? '入力した配札' : '入力した局面';
}

export const gameText: typeof english = {
  id: 'games',
  names,
  levels: {
    easy: '初級',
    medium: '中級',
    hard: '上級',
    expert: '達人',
    winnable: 'クリア可能',
    any: 'ランダム',
  },
  name: gameName,
  source: sourceName,
};
