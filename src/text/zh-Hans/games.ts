import { hasHouseRules, type Game, type GameId } from '../../engine/games';
import type { Source } from '../../notation/link';
import type { gameText as english } from '../en/games';
import { date } from './format';

const names: Record<GameId, string> = {
  relaxed: '休闲金字塔',
  unlimited: '无限金字塔',
  strict: '严格金字塔',
  triangle: '倒三角',
  cheops: '胡夫',
  thirteens: '凑十三',
  giza: '吉萨',
  kingtut: '图坦卡蒙',
  apophis: '阿波菲斯',
};

export const gameName = (game: Game): string =>
  hasHouseRules(game) ? `${names[game.id]}（自定义规则）` : names[game.id];

export function sourceName(source: Source): string {
  if (source.kind === 'deal') return `牌局${source.deal}`;
  if (source.kind === 'daily') return `每日挑战 ${date(source.date, { dateStyle: 'short' })}`;
  return source.kind === 'deck' ? '自己的牌局' : '自己的局面';
}

export const gameText: typeof english = {
  id: 'games',
  names,
  levels: {
    easy: '简单',
    medium: '中等',
    hard: '困难',
    expert: '专家',
    winnable: '任意有解',
    any: '完全随机',
  },
  name: gameName,
  source: sourceName,
};
