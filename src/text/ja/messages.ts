import { valueOf } from '../../engine/cards';
import type { messageText as english } from '../en/messages';
import { rankNames } from './cards';
import { number } from './format';

export const messageText: typeof english = {
  id: 'messages',
  dismiss: '閉じる',
  wrongSum: (a, b) =>
    `${valueOf(a)}＋${valueOf(b)}は${valueOf(a) + valueOf(b)}です。合計13でペアになります。`,
  notNeighbours: (a, b) => `${rankNames([a, b])}は組めません。同じ数字か1つ違いを選びましょう。`,
  noTurn: '山札はもうありません。',
  deadEnd: '何周しても、もう取れません。',
  goBack: '戻る',
  goBackInFull: 'クリアできる最後の局面に戻る',
  review: '振り返り',
  nextDeal: '次の配札',
  wentBack: (moves) => `${number(moves)}手戻しました。「進める」で再現できます。`,
  undone: '1手戻しました。',
  restarted: '最初に戻りました。「戻す」で取り消せます。',
  leftUnfinished: 'ゲームを中断しました。',
  endedStreak: (streak) => `${streak}連勝が途切れました。`,
  redo: '進める',
  bringBack: '再開する',
  finding: 'クリアできる配札を探しています…',
  goingBack: 'クリアできる最後の局面を探しています…',
  thinking: '考え中…',
};
