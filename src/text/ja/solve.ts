import { isCard, type Rank } from '../../engine/cards';
import type { Written } from '../../notation/deck/written';
import type { solveText as english, Spot } from '../en/solve';
import { cardName, rankName, shortName, suitName } from './cards';
import { and, number } from './format';
import { index, placeName } from './solution';

const spotName = (spot: Spot): string =>
  spot.pile === 'board' ? placeName(spot) : `${placeName(spot)}の${spot.card}枚目`;
const name = (card: Written): string => (isCard(card) ? cardName(card) : rankName(card));
/** A rank's cards, or with no rank, points. */
const amount = (count: number, rank: Rank | null): string =>
  rank ? `${rankName(rank)}を${number(count)}枚` : `${number(count)}点`;

export const solveText: typeof english = {
  id: 'solve',
  title: '配札を入力して解く',

  places: {
    label: '入力したカード',
    card: (spot, card) => `${spotName(spot)}：${name(card)}`,
    blank: (spot) => `${spotName(spot)}：未入力`,
    gone: (spot) => `${spotName(spot)}：除去済み`,
    unseen: (spot) => `${spotName(spot)}：未確認`,
    waste: (count) => (count > 1 ? '捨て札（下から）' : count === 1 ? '捨て札' : '捨て札：なし'),
    oneWaste: (waste) => `捨て札${waste}`,
    stock: (count) => `山札${number(count)}枚（上から）`,
    moreInWaste: (waste) => `捨て札${waste || ''}を1枚増やす`,
    fewerInWaste: (waste) => `捨て札${waste || ''}を1枚減らす`,
  },

  keys: {
    label: '入力キー',
    rank: (rank) => `${rankName(rank)}を入力`,
    suit: (suit) => `${suitName(suit)}にする`,
    erase: '消す',
    undo: '戻す',
    redo: '進める',
    gone: '除去済',
    unseen: '未確認',
    insert: '挿入',
    closeUp: '削除',
  },

  status: {
    first: '上の段から順に、数字をタップか入力します。マークは不要です。',
    next: (spot, left) => `次：${spotName(spot)}（あと${number(left)}枚）`,
    change: (spot) => `${spotName(spot)}を変更します。`,
    turnedUp: 'どのカードが出ましたか？',
    restUnseen: '残り未確認',
    restGone: '残り除去済',
    done: '完了',
    tooMany: (rank, count) =>
      `${rankName(rank)}が${number(count)}枚あります（1組に4枚）。誤りをタップしてください。`,
    twice: (card) => `${shortName(card)}が2枚あります。誤りをタップしてください。`,
    coversGone: '印のカードは除去済みのカードの上にあるため、これも除去済みのはずです。',
    unpaired: (ranks) =>
      `入力を確認してください。${and(ranks.map(rankName))}が、その相手より多く除去されています。`,
    readDeck: (first) => `山札の一番上は${index(first)}です。`,
    readBoard: '52枚すべて読み込みました。',
    readPosition: '局面を読み込みました。',
    reverse: '山札を逆順に',
  },

  paste: {
    open: 'ペースト',
    title: '配札をペースト',
    label: 'デッキ、局面、またはリンク',
    note: '場札を1段ずつ、続けて山札を上から書きます。数字だけでもよく、書式はほぼ自由です。',
    read: '読み込む',
  },

  options: {
    title: 'ゲームと目標',
    game: 'ゲーム',
    microsoft: 'Microsoft Solitaire Collection',
    microsoftNote: '捨て札が空の状態で始めるリラックスピラミッドです。',
    goal: '目標',
    goals: { win: '場札すべて', score: 'スコア', rank: '特定の数字' },
    winGame: 'クリア',
    scoreNote: 'チャレンジのスコアは、ペアやKが5点、1段消すごとに25～500点です。',
    rank: '数字',
    target: '目標まであと',
    targetNote: '空欄にすると最大を目指します。',
    badTarget: '整数を入力するか、空欄にしてください。',
    summary: (rank, target) =>
      target !== undefined ? amount(target, rank) : rank ? `${rankName(rank)}を最多` : '最高スコア',
    redeals: 'めくり直しの残り',
    suits: 'マークも入力',
    suitsNote: 'マークで答えは変わりません。',
    clear: 'すべて消す',
    done: '完了',
  },

  result: {
    solving: '解析中…',
    proving: 'より良い手順を探索中…',
    failed: 'ソルバーから答えが得られませんでした。',
    retry: '再試行',
    alreadyWon: 'すでにクリアしています。',
    winnable: (count, shortest) => `${shortest ? '最短' : ''}${number(count)}手でクリアできます。`,
    unwinnable: 'クリアできません。',
    unknown: 'クリアできるかは不明です。',
    leaves: (left) => `見つかった最善の手順では${number(left)}枚残ります。`,
    most: (value, rank) => `最大で${amount(value, rank)}取れます。`,
    mostFound: (value, rank) => `見つかった最善の手順では${amount(value, rank)}取れます。`,
    reached: (value, rank, count) =>
      `目標を達成できます。${number(count)}手で${amount(value, rank)}取れます。`,
    outOfReach: 'この配札では目標を達成できません。',
    alsoClears: 'この手順で場札もすべて取れます。',
    cannotClear: '場札をすべて取ることはできません。',
    markedStuck: (rank) => `印の${rankName(rank)}は、どの相手とも組めません。`,
    markedWait: '印のカードが互いをふさいでいます。どの相手も、別の印のカードの下にあります。',
    show: '手順を見る',
    resume: '手順に戻る',
    play: 'プレイ',
    watchedNote: '手順を見ると、この配札のクリアは記録されません。',
  },

  odds: {
    title: '推定値です。選ぶ手をタップ。',
    method: (orders) =>
      `未確認のカードをランダムな${number(orders)}通りの順番で試し、それぞれの手の後もクリア可能だった割合です。`,
    trying: (orders) => `未確認のカードの順番を試しています。現在${number(orders)}通り…`,
    goalWaits: '目標は、すべてのカードがわかってから適用されます。',
    turn: '山札をめくる',
    redeal: 'めくり直す',
    none: 'もう手がありません。',
  },
};
