import { LEVELS } from '../../coach/levels';
import { quote } from '../../engine/result';
import { MAX_DEAL } from '../../engine/shuffle';
import type { linkText as english } from '../en/links';
import { date, or } from './format';

export const linkText: typeof english = {
  id: 'links',
  refused: (cause) => `リンクを開けませんでした。${cause}`,
  badDeck: (cause) => `デッキに誤りがあります。${cause}`,
  longDeck: '長すぎます。',
  badDeal: (token) => `${quote(token)}は配札番号ではありません。番号は0～${MAX_DEAL}です。`,
  badDate: (token) =>
    `${quote(token)}は日付ではありません。デイリーのリンクには2026-12-25のような日付が必要です。`,
  badLevel: (token) => `${quote(token)}は難易度ではありません。リンクで指定できるのは${or(LEVELS)}です。`,
  twoDeals: (first, second) => `「${first}」と「${second}」は、どちらか一方しか指定できません。`,
  notBegun: (day) => `${date(day)}のデイリーチャレンジはまだ始まっていません。`,
  houseDaily: 'カスタムルールにデイリーチャレンジはありません。',
  noLevels: 'このゲームは運だけで決まるため、難易度はありません。',
};
