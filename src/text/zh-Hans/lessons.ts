import { valueOf } from '../../engine/cards';
import type { lessonText as english } from '../en/lessons';

export const lessonText: typeof english = {
  id: 'lessons',
  skip: '跳过教程',
  rules: {
    cover: '可用牌也能与它压住的牌配对，只要那张牌没被别的牌压住。',
    neighbours: '点数相同或相邻即可配对，如7和8。K也需要配对。',
    columns: '这里没有牌库。两两凑成13，清空金字塔和各列。',
    refill: '两张牌凑成13即可消除。空位会自动从牌库补牌。',
    three: '牌库每次翻三张，只有顶牌可用。两张凑成13即可消除。',
    threeWastes: '每次向三个弃牌堆翻牌，三张顶牌都可用。两张凑成13即可消除。',
    inverted: '从底部的尖端开始，两两凑成13，一路向上消除。',
    pack: '52张牌都要消除，包括牌库和弃牌堆。两张凑成13即可消除。',
    endless: '两两凑成13，清空金字塔。牌库可以无限重翻。',
    board: '清空金字塔：选两张没被压住、点数之和为13的牌。',
  },
  pair: (a, b) => `${valueOf(a)} + ${valueOf(b)}等于13。先选一张，再选另一张。`,
  glowingPair: '清空金字塔：像发光的两张那样，选没被压住、和为13的牌。',
  king: 'K本身就是13，点一下即可消除。',
  turn: '找不到能配对的牌？从牌库翻牌试试。',
  stockPair: '牌库的明牌也能与弃牌堆的顶牌配对。',
};
