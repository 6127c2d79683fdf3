import { cardsOf } from '../../engine/moves';
import type { puzzleText as english } from '../en/puzzles';
import { cardNames, shortNames } from './cards';
import { number } from './format';
import { gameName } from './games';

export const puzzleText: typeof english = {
  id: 'puzzles',
  title: 'パズル',
  kind: 'パズルの種類',
  today: '今日',
  strengths: { gentle: '入門', tricky: '難問', fiendish: '超難問' },
  own: (count) => (count > 0 ? `復習（${number(count)}）` : '復習'),
  making: 'パズルを準備中…',
  failed: 'パズルを準備できませんでした。',
  retry: '再試行',
  noneOwn: '避けられたはずの手でクリアを逃すと、その局面がここに出題されます。',
  task: 'クリアできる手は1つだけ。見つけてください。めくり直しなしで、ピラミッドをすべて取ります。',
  ownTask: (game) => `${gameName(game)}でクリアを逃した局面です。クリアにつながる手を見つけてください。`,
  solvedToday: '今日のパズルは正解済みです。また明日どうぞ。',
  stock: '山札（出る順）',
  waste: '捨て札（上から順）',
  cards: cardNames,
  right: '正解！',
  answer: '答え：',
  wrong: 'その手ではクリアできません。',
  unsure: 'その手はソルバーで判定できませんでした。別の手を試してください。',
  whyNot: 'ほかの手がだめな理由',
  move: (move) =>
    move.kind === 'remove'
      ? `${shortNames(cardsOf(move))}を取る：`
      : move.kind === 'turn'
        ? '山札をめくる：'
        : 'めくり直す：',
  showAnswer: '答えを見る',
  next: '次のパズル',
};
