import type { pickerText as english } from '../en/picker';
import { number } from './format';

export const pickerText: typeof english = {
  id: 'picker',
  title: '选择玩法',
  game: '玩法',
  lines: {
    relaxed: '三轮之内清空金字塔。新手从这里开始。',
    unlimited: '牌库背面朝上，想翻几轮就翻几轮。',
    strict: '纸牌书里的玩法：52张牌全部消除。',
    triangle: '倒立的金字塔，开局只有一张可用牌。',
    cheops: '点数相同或相邻即可配对，只翻一轮。',
    thirteens: '十张明牌，全凭运气，适合放松。',
    giza: '没有牌库，全是明牌，纯靠谋划。',
    kingtut: '每次翻三张，想翻几轮就翻几轮。',
    apophis: '三个弃牌堆可供配对，52张牌全部消除。',
  },
  inProgress: '进行中',
  deals: '新牌局',
  dealNotes: {
    easy: '有解，稳妥地玩通常就能赢。',
    medium: '有解，需要细心一点。',
    hard: '有解，需要提前谋划。',
    expert: '有解，但常规走法很难赢。',
    winnable: '有解，难度不定。',
    any: '和实体纸牌一样，有些牌局无解。',
  },
  fromNextDeal: '从下一局起生效。',
  dealNow: '立即发牌',
  house: {
    title: '自定义规则',
    intro: '按你熟悉的规则来玩。自定义规则的成绩单独统计，且没有每日挑战。',
    base: '基础玩法',
    stock: '牌库',
    stocks: { open: '顶牌亮出', closed: '背面朝上', three: '每次翻三张' },
    redeals: '重翻次数',
    redealCount: (count) => (count === Infinity ? '不限' : count === 0 ? '无' : number(count)),
    goal: '获胜需清空',
    goals: { board: '牌阵', pack: '全部52张' },
    cover: '可与压住的牌配对',
    coverNote: '可用牌能与只被它压住的牌配对。',
    play: '按此规则开始',
  },
  changes: {
    stocks: { open: '牌库顶牌亮出', closed: '牌库背面朝上', three: '每次翻三张' },
    redeals: (count) => {
      if (count === Infinity) return '无限重翻';
      return count === 0 ? '不能重翻' : `可重翻${number(count)}次`;
    },
    goals: { board: '清空牌阵', pack: '清空全部52张' },
    cover: '可与压住的牌配对',
  },
  odds: {
    working: '正在计算概率…',
    failed: '无法算出概率。',
    about: (count, outOf) => `每${number(outOf)}局中约有${number(count)}局有解。`,
    atLeast: (count, outOf) => `每${number(outOf)}局中至少有${number(count)}局有解。`,
    none: '试过的牌局中未发现有解的。',
    all: '试过的牌局全都有解。',
    tried: (deals) => `求解器试了${number(deals)}个随机牌局。`,
    rare: '此规则下有解的牌局极少，寻找可能需要一些时间，也可能找不到。',
  },
};
