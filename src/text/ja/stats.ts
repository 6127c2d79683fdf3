import type { statsText as english } from '../en/stats';
import { clock } from '../intl';
import { number, percent } from './format';
import { sourceName } from './games';

export const statsText: typeof english = {
  id: 'stats',
  title: '成績',
  played: 'プレイ数',
  wins: 'クリア数',
  winRate: 'クリア率',
  bestScore: '最高スコア',
  bestTime: '最速タイム',
  fewestMoves: '最少手数',
  streak: '現在の連勝',
  longestStreak: '最多連勝',
  stars: '星',
  cleanWins: 'ヒント・戻すなしのクリア',
  winnable: 'クリア可能な配札でのクリア',
  noFigure: '–',
  number,
  percent,
  time: clock,
  outOf: (part, whole) => `${number(part)}／${number(whole)}`,
  byLevel: '難易度別のクリア数',
  levelNote: '難易度は、人間ではなく仮想プレイヤーの結果によるものです。',
  overPar: '最短手数との差',
  parNote:
    'ヒントなしのクリアが対象です。最短手数はその配札をクリアできる最少の手数で、証明されていない場合は暫定の値です。',
  over: (from, to) => {
    if (from === 0) return '最短';
    return to === null ? `${number(from)}手以上` : `${number(from)}～${number(to)}手`;
  },
  recent: '最近のゲーム',
  noGames: '遊んだゲームがここに表示されます。',
  statuses: {
    atTable: 'プレイ中',
    playing: '中断中',
    left: '次の配札へ移動',
    dropped: '途中終了',
    stuck: '手詰まり',
    watched: '解答を見てクリア',
    won: 'クリア',
  },
  points: (score) => `${number(score)}点`,
  moves: (moves) => `${number(moves)}手`,
  playAgain: 'もう一度',
  playAgainDeal: (source) => `もう一度：${sourceName(source)}`,
  resume: '再開',
  resumeDeal: (source) => `再開：${sourceName(source)}`,
  showAll: (games) => `${number(games)}件すべて表示`,
  showFewer: '折りたたむ',
};
