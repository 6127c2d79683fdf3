import type { pickerText as english } from '../en/picker';
import { number } from './format';

export const pickerText: typeof english = {
  id: 'picker',
  title: 'ゲームを選ぶ',
  game: 'ゲーム',
  lines: {
    relaxed: '山札3周でピラミッドを崩す。まずはここから。',
    unlimited: '山札は裏向き。何周でもめくれます。',
    strict: 'トランプの本の定番。52枚すべてを取ります。',
    triangle: '逆さまのピラミッド。最初のフリーは1枚だけ。',
    cheops: '同じ数字か1つ違いでペアに。山札は1周だけ。',
    thirteens: '表向きの10枚で運だめし。息抜きにどうぞ。',
    giza: '山札なし、全カード公開。読みの勝負です。',
    kingtut: '3枚ずつめくり、何周でも使えます。',
    apophis: '3つの捨て札を使い、52枚すべてを取ります。',
  },
  inProgress: 'プレイ中',
  deals: '新しい配札',
  dealNotes: {
    easy: '堅実に進めれば、たいていクリアできます。',
    medium: '少し注意すればクリアできます。',
    hard: '先を読めばクリアできます。',
    expert: 'クリアできますが、素直な手ではまず届きません。',
    winnable: '必ずクリアできます。難易度はおまかせです。',
    any: '本物のトランプと同じく、クリアできない配札もあります。',
  },
  fromNextDeal: '次の配札から適用されます。',
  dealNow: '今すぐ配る',
  house: {
    title: 'カスタムルール',
    intro:
      '慣れ親しんだルールで遊べます。カスタムルールの成績は別に記録され、デイリーチャレンジはありません。',
    base: '元のゲーム',
    stock: '山札',
    stocks: { open: '一番上が表向き', closed: '裏向き', three: '3枚めくり' },
    redeals: 'めくり直し',
    redealCount: (count) => (count === Infinity ? '無制限' : count === 0 ? 'なし' : `${number(count)}回`),
    goal: 'クリア条件',
    goals: { board: '場札すべて', pack: '52枚すべて' },
    cover: '下のカードともペア',
    coverNote: 'フリーのカードを、その1枚だけが重なっている下のカードとペアにできます。',
    play: 'このルールでプレイ',
  },
  changes: {
    stocks: { open: '山札は表向き', closed: '山札は裏向き', three: '3枚めくり' },
    redeals: (count) => {
      if (count === Infinity) return 'めくり直し無制限';
      return count === 0 ? 'めくり直しなし' : `めくり直し${number(count)}回`;
    },
    goals: { board: '場札すべて取る', pack: '52枚すべて取る' },
    cover: '下のカードともペア',
  },
  odds: {
    working: '確率を計算中…',
    failed: '確率を計算できませんでした。',
    about: (count, outOf) => `${number(outOf)}回中、約${number(count)}回の配札がクリアできます。`,
    atLeast: (count, outOf) => `${number(outOf)}回中、少なくとも${number(count)}回の配札がクリアできます。`,
    none: '試した中に、クリアできる配札は見つかりませんでした。',
    all: '試した配札はすべてクリアできます。',
    tried: (deals) => `ソルバーが${number(deals)}通りの配札を試しました。`,
    rare: 'クリアできる配札がごくまれなため、探すのに時間がかかったり、見つからなかったりすることがあります。',
  },
};
