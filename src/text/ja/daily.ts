import type { dailyText as english } from '../en/daily';
import { date } from './format';

export const dailyText: typeof english = {
  id: 'daily',
  title: 'デイリーチャレンジ',
  play: '今日のチャレンジに挑戦',
  resume: '今日のチャレンジを再開',
  again: '今日のチャレンジに再挑戦',
  playAgain: 'もう一度',
  puzzle: '今日のパズル',
  streak: '連続日数',
  wonThisMonth: '今月のクリア',
  starsThisMonth: '今月の星',
  previousMonth: '前の月',
  nextMonth: '次の月',
  wholeMonth: '全日クリア',
  day(day, stars, unfinished) {
    if (stars > 0) return `${date(day)}、クリア、星${stars}つ`;
    return unfinished ? `${date(day)}、中断中` : date(day);
  },
  note: '同じ日付なら全員が同じ配札で、必ずクリアできます。プレイ中のゲームはそのまま残ります。点線の日は中断中です。',
};
