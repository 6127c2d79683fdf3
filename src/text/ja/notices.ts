import type { noticeText as english } from '../en/notices';
import { number } from './format';
import { gameText } from './games';

export const noticeText: typeof english = {
  id: 'notices',
  notSaving: 'ブラウザの保存領域がいっぱいか使えないため、保存できません。',
  damaged: (records) => `記録が${number(records)}件破損していました。読めた分は残っています。`,
  watched: 'この配札は解答を見たため、クリアしても記録されません。',
  download: '保存',
  tooManyMoves: (most) => `1ゲームは${number(most)}手までです。手を戻すか、最初から遊んでください。`,
  noWinnableDeal: '条件に合う配札が見つからず、ランダムに配りました。クリアできない場合があります。',
  rareLevel: (wanted, found) =>
    `このルールでは${gameText.levels[wanted]}の配札はごくまれです。今回は${gameText.levels[found]}です。`,
  newDay: '新しいデイリーチャレンジが届きました。',
  playIt: '挑戦',
  newRelease: '更新があります。ゲームは引き継がれます。',
  update: '更新',
};
