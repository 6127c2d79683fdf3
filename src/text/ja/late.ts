import type { lateText as english } from '../en/late';

export const lateText: typeof english = {
  id: 'late',
  failed: 'ゲームの一部を読み込めませんでした。接続を確認してください。',
  noSolver: 'ソルバーを読み込めないため、ヒントどおりでもクリアできない場合があります。',
  retry: '再試行',
};
