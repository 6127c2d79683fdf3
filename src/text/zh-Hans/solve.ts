import { isCard, type Rank } from '../../engine/cards';
import type { Written } from '../../notation/deck/written';
import type { solveText as english, Spot } from '../en/solve';
import { cardName, rankName, suitName } from './cards';
import { and, number } from './format';
import { index, placeName } from './solution';

const spotName = (spot: Spot): string =>
  spot.pile === 'board' ? placeName(spot) : `${placeName(spot)}第${spot.card}张`;
const name = (card: Written): string => (isCard(card) ? cardName(card) : rankName(card));
const wasteName = (waste: number | null): string => (waste ? `${waste}号弃牌堆` : '弃牌堆');
/** A rank's cards, or with no rank, points. */
const amount = (count: number, rank: Rank | null): string =>
  rank ? `${number(count)}张${rankName(rank)}` : `${number(count)}分`;
const gain = (count: number, rank: Rank | null): string => `${rank ? '消除' : '得'}${amount(count, rank)}`;

export const solveText: typeof english = {
  id: 'solve',
  title: '求解自己的牌局',

  places: {
    label: '已输入的牌',
    card: (spot, card) => `${spotName(spot)}：${name(card)}`,
    blank: (spot) => `${spotName(spot)}：未输入`,
    gone: (spot) => `${spotName(spot)}：已消除`,
    unseen: (spot) => `${spotName(spot)}：未知`,
    waste: (count) => (count > 1 ? '弃牌堆，顶牌在后' : count === 1 ? '弃牌堆' : '弃牌堆：空'),
    oneWaste: wasteName,
    stock: (count) => `牌库${number(count)}张，顶牌在前`,
    moreInWaste: (waste) => `${wasteName(waste)}增加一张`,
    fewerInWaste: (waste) => `${wasteName(waste)}减少一张`,
  },

  keys: {
    label: '键盘',
    rank: (rank) => `输入${rankName(rank)}`,
    suit: (suit) => `设为${suitName(suit)}`,
    erase: '擦除',
    undo: '撤销',
    redo: '重做',
    gone: '已消',
    unseen: '未知',
    insert: '插入',
    closeUp: '删除',
  },

  status: {
    first: '从上到下逐行点选或键入点数，无需花色。',
    next: (spot, left) => `下一张：${spotName(spot)}（还差${number(left)}张）`,
    change: (spot) => `修改${spotName(spot)}。`,
    turnedUp: '翻出的是哪张牌？',
    restUnseen: '其余未知',
    restGone: '其余已消',
    done: '完成',
    tooMany: (rank, count) =>
      `${rankName(rank)}出现了${number(count)}次，而一副牌只有四张。请点击输错的那张。`,
    twice: (card) => `${cardName(card)}出现了两次。请点击输错的那张。`,
    coversGone: '标记的牌压着一张已消除的牌，所以它也应该已被消除。',
    unpaired: (ranks) => `请检查输入：已消除的${and(ranks.map(rankName))}比已消除的配对牌还多。`,
    readDeck: (first) => `牌库第一张是${index(first)}。`,
    readBoard: '已读取全部52张牌。',
    readPosition: '已读取局面。',
    reverse: '倒转牌库顺序',
  },

  paste: {
    open: '粘贴',
    title: '粘贴牌局',
    label: '一副牌、一个局面或链接',
    note: '先逐行写牌阵，再从顶牌起写牌库。只写点数即可，格式基本不限。',
    read: '读取',
  },

  options: {
    title: '玩法与目标',
    game: '玩法',
    microsoft: 'Microsoft Solitaire Collection',
    microsoftNote: '即休闲金字塔，但开局时弃牌堆为空。',
    goal: '目标',
    goals: { win: '清空牌阵', score: '得分', rank: '指定点数的牌' },
    winGame: '获胜',
    scoreNote: '挑战得分：每消除一对或一张K得5分，每清空一行得25至500分。',
    rank: '点数',
    target: '还需要',
    targetNote: '留空则求最大值。',
    badTarget: '请输入整数，或留空。',
    summary: (rank, target) =>
      target !== undefined ? amount(target, rank) : rank ? `尽量多消${rankName(rank)}` : '最高得分',
    redeals: '剩余重翻次数',
    suits: '同时输入花色',
    suitsNote: '花色不会影响结果。',
    clear: '全部清除',
    done: '完成',
  },

  result: {
    solving: '求解中…',
    proving: '正在寻找更优解…',
    failed: '求解器未能给出结果。',
    retry: '重试',
    alreadyWon: '本局已经获胜。',
    winnable: (count, shortest) => `有解，${number(count)}步获胜${shortest ? '，已是最少步数' : ''}。`,
    unwinnable: '此局无解。',
    unknown: '不确定是否有解。',
    leaves: (left) => `已找到的最佳走法会剩下${number(left)}张牌。`,
    most: (value, rank) => `最多可${gain(value, rank)}。`,
    mostFound: (value, rank) => `已找到的最佳走法可${gain(value, rank)}。`,
    reached: (value, rank, count) => `目标可以达成：${number(count)}步${gain(value, rank)}。`,
    outOfReach: '本局无法达成该目标。',
    alsoClears: '此解法还能清空牌阵。',
    cannotClear: '牌阵无法清空。',
    markedStuck: (rank) => `标记的${rankName(rank)}永远无法配对。`,
    markedWait: '标记的牌互相卡住了：每张的配对牌都被另一张压着。',
    show: '查看步骤',
    resume: '返回步骤',
    play: '玩这局',
    watchedNote: '看过步骤后，用这副牌获胜不计胜局。',
  },

  odds: {
    title: '以下为估算，请点选你的走法。',
    method: (orders) => `把未知的牌随机排列${number(orders)}次，统计每种走法之后仍然有解的比例。`,
    trying: (orders) => `正在尝试未知牌的排列：已试${number(orders)}种…`,
    goalWaits: '所有牌都已知后，目标才会生效。',
    turn: '翻牌',
    redeal: '重翻',
    none: '已无牌可走。',
  },
};
