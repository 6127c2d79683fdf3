import type { noticeText as english } from '../en/notices';
import { number } from './format';
import { gameText } from './games';

export const noticeText: typeof english = {
  id: 'notices',
  notSaving: '进度未能保存：浏览器存储空间已满或被禁用。',
  damaged: (records) => `有${number(records)}条记录已损坏，能读取的内容均已保留。`,
  watched: '你已看过这副牌的解法，获胜不计入成绩。',
  download: '下载',
  tooManyMoves: (most) => `每局最多${number(most)}步。请撤销或重玩后继续。`,
  noWinnableDeal: '此规则下未找到符合要求的牌局，本局为随机洗牌，可能无解。',
  rareLevel: (wanted, found) =>
    `此规则下${gameText.levels[wanted]}牌局极少，本局难度为${gameText.levels[found]}。`,
  newDay: '新的一天，新的每日挑战来了。',
  playIt: '去挑战',
  newRelease: '新版本已就绪，你的牌局会保留。',
  update: '更新',
};
