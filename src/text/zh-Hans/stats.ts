import type { statsText as english } from '../en/stats';
import { clock } from '../intl';
import { number, percent } from './format';
import { sourceName } from './games';

export const statsText: typeof english = {
  id: 'stats',
  title: '统计',
  played: '局数',
  wins: '胜局',
  winRate: '胜率',
  bestScore: '最高得分',
  bestTime: '最短用时',
  fewestMoves: '最少步数',
  streak: '当前连胜',
  longestStreak: '最长连胜',
  stars: '星数',
  cleanWins: '未用提示和撤销的胜局',
  winnable: '有解牌局中的胜局',
  noFigure: '–',
  number,
  percent,
  time: clock,
  outOf: (part, whole) => `${number(part)}/${number(whole)}`,
  byLevel: '各难度胜局',
  levelNote: '难度依据模拟玩家的表现划分，而非真人。',
  overPar: '超出最优的步数',
  parNote: '只统计未用提示的胜局。最优步数是赢下该局所需的最少步数；未经证明时，取已知的最少步数。',
  over: (from, to) => {
    if (from === 0) return '最优';
    return to === null ? `${number(from)}及以上` : `${number(from)}–${number(to)}`;
  },
  recent: '最近的牌局',
  noGames: '你玩过的牌局会显示在这里。',
  statuses: {
    atTable: '进行中',
    playing: '未完成',
    left: '已换新牌局',
    dropped: '已离开',
    stuck: '无牌可走',
    watched: '看解法后获胜',
    won: '获胜',
  },
  points: (score) => `${number(score)}分`,
  moves: (moves) => `${number(moves)}步`,
  playAgain: '再玩一次',
  playAgainDeal: (source) => `再玩一次：${sourceName(source)}`,
  resume: '继续',
  resumeDeal: (source) => `继续：${sourceName(source)}`,
  showAll: (games) => `显示全部${number(games)}局`,
  showFewer: '收起',
};
