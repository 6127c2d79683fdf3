import type { endText as english } from '../en/end';
import { number } from './format';
import { gameText } from './games';

export const endText: typeof english = {
  id: 'end',
  result: '結果',
  won: 'クリア！',
  stuck: '手詰まり',
  watched: '解答を見たため、プレイ数のみ記録されます。',
  streak: (wins) => `これで${wins}連勝です。`,
  dailyStreak: (days) => `デイリー${number(days)}日連続クリア。`,
  points: 'スコア',
  moves: '手数',
  time: 'タイム',
  par: '最短',
  bestKnown: '暫定最短',
  newBest: '新記録',
  cardsShort: (cards) => `クリアまであと${number(cards)}枚でした。`,
  noChoice: 'どう進めても結果は同じでした。',
  neverWinnable: '最初からクリアできない配札でした。',
  goBack: 'クリアできる最後の局面に戻る',
  nextDeal: '次の配札',
  resume: '元のゲームへ',
  review: '振り返り',
  tryLevel: (level) => `${gameText.levels[level]}に挑戦`,
};
