import { cardsOf, type Move } from '../../engine/moves';
import type { reviewText as english } from '../en/review';
import { rankNames, shortNames } from './cards';
import { number, percent } from './format';

function doing(move: Move, name = shortNames): string {
  if (move.kind !== 'remove') return move.kind === 'turn' ? '山札をめくる' : 'めくり直す';
  return `${name(cardsOf(move))}を取る`;
}

export const reviewText: typeof english = {
  id: 'review',
  title: '振り返り',
  finding: '振り返りの結果',
  working: 'ゲームを分析中…',
  unknown: '不明です。このゲームはソルバーで判定できませんでした。',
  retry: '再試行',
  alive: 'このゲームはまだクリアできます。',
  never: '最初からクリアできない配札でした。',
  notFound: 'どの手が敗因かは不明です。「戻す」は引き続き使えます。',
  lostBy: (index, move) => `敗因は${number(index + 1)}手目の「${doing(move)}」です。`,
  instead: (advice) => `クリアできる手がありました。${advice}`,
  wentBack: (steps) => `${number(steps)}手戻しました。赤が敗因、青が正解です。`,
  playOn: 'そこから再開',
  showStuck: '手詰まりまでを見る',
  showOwn: '自分の手順を見る',

  weighing: 'ミスか不運かを分析中…',
  avoidable: '避けられたミスでした。',
  unlucky: '見抜きようのない不運でした。',
  allSeen: 'この先に出るカードは、すべて一度見ていました。',
  odds: ({ unseen, orders, played, other, otherMove }) =>
    `未確認だった${number(unseen)}枚を、${number(orders)}通りの順番で試しました。クリア可能なままだった割合は、あなたの手で${percent(played / orders)}、「${doing(otherMove)}」で${percent(other / orders)}です。`,
  comesBack: 'この局面は「パズル」に出題されます。',

  par(played, par) {
    const first = `手数は${number(played)}手、${par.proved ? '最短' : '暫定最短'}は${number(par.moves)}手。`;
    if (played > par.moves) return `${first}${number(played - par.moves)}手オーバーです。`;
    return `${first}${par.proved ? 'これより短い手順はありません。' : 'これより短い手順は見つかりませんでした。'}`;
  },
  stars: (most) => `クリアで星1つ、ヒントなしなら2つ、さらに${number(most)}手以内なら3つです。`,
  watchShorter: '短い手順を見る',

  step: '手順',
  count: (index, count) => `${number(index + 1)}／${number(count)}手目`,
  place: (index, count, move) => `${number(count)}手中${number(index + 1)}手目：${doing(move, rankNames)}`,
  end: (count) => `${number(count)}手で終了`,
  previous: '前へ',
  next: '次へ',
  close: '閉じる',
};
