import type { endText as english } from '../en/end';
import { number } from './format';
import { gameText } from './games';

export const endText: typeof english = {
  id: 'end',
  result: '结果',
  won: '你赢了！',
  stuck: '无牌可走',
  watched: '已看过解法，只计局数，不计胜局。',
  streak: (wins) => `已取得${wins}连胜。`,
  dailyStreak: (days) => `每日挑战已连胜${number(days)}天。`,
  points: '得分',
  moves: '步数',
  time: '用时',
  par: '最优',
  bestKnown: '已知最优',
  newBest: '新纪录',
  cardsShort: (cards) => `还差${number(cards)}张牌就能获胜。`,
  noChoice: '无论怎么走，结果都一样。',
  neverWinnable: '这个牌局从一开始就无解。',
  goBack: '回到最后一个有解的局面',
  nextDeal: '下一局',
  resume: '返回原牌局',
  review: '复盘',
  tryLevel: (level) => `挑战${gameText.levels[level]}`,
};
