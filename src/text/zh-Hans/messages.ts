import { valueOf } from '../../engine/cards';
import type { messageText as english } from '../en/messages';
import { rankNames } from './cards';
import { number } from './format';

export const messageText: typeof english = {
  id: 'messages',
  dismiss: '关闭',
  wrongSum: (a, b) => `${valueOf(a)} + ${valueOf(b)}等于${valueOf(a) + valueOf(b)}。两张牌之和必须是13。`,
  notNeighbours: (a, b) => `${rankNames([a, b])}不能配对：点数必须相同或相邻。`,
  noTurn: '牌库已经翻完了。',
  deadEnd: '再翻几轮也无牌可消了。',
  goBack: '回退',
  goBackInFull: '回退到最后一个有解的局面',
  review: '复盘',
  nextDeal: '下一局',
  wentBack: (moves) => `已回退${number(moves)}步，可用“重做”恢复。`,
  undone: '已撤销一步。',
  restarted: '已回到开局，可用“撤销”恢复。',
  leftUnfinished: '你有一局尚未完成。',
  endedStreak: (streak) => `${streak}连胜就此中断。`,
  redo: '重做',
  bringBack: '返回该局',
  finding: '正在寻找有解的牌局…',
  goingBack: '正在寻找最后一个有解的局面…',
  thinking: '思考中…',
};
