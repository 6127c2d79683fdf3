import type { dailyText as english } from '../en/daily';
import { date } from './format';

export const dailyText: typeof english = {
  id: 'daily',
  title: '每日挑战',
  play: '开始今日挑战',
  resume: '继续今日挑战',
  again: '重玩今日挑战',
  playAgain: '再玩一次',
  puzzle: '每日残局',
  streak: '连胜天数',
  wonThisMonth: '本月获胜',
  starsThisMonth: '本月星数',
  previousMonth: '上个月',
  nextMonth: '下个月',
  wholeMonth: '全月获胜',
  day(day, stars, unfinished) {
    if (stars > 0) return `${date(day)}，已获胜，${stars}颗星`;
    return unfinished ? `${date(day)}，未完成` : date(day);
  },
  note: '同一天所有人的牌局都相同，而且一定有解。你正在玩的牌局会保留。虚线框的日期表示未完成。',
};
