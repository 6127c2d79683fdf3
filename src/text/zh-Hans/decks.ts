import { quote } from '../../engine/result';
import type { Lines } from '../../notation/deck/block';
import type { Written } from '../../notation/deck/written';
import type { deckText as english } from '../en/decks';
import { number, or } from './format';

const where = ([first, last]: Lines): string => (first === last ? `第${first}行` : `第${first}至${last}行`);

const list = (cards: readonly Written[]): string =>
  cards.length > 13 ? `${cards.slice(0, 13).join(' ')}及另外${cards.length - 13}张` : cards.join(' ');

export const deckText: typeof english = {
  id: 'decks',
  tooLarge: '输入内容超过了10 MB的上限。',
  noCards: '输入内容为空，没有任何牌。',
  longLine: (line) => `第${line}行远远超过一副牌的长度。每副牌请另起一行。`,
  at: (lines, fault) => `${where(lines)}：${fault}`,
  stray: (token) => `${quote(token)}不是一张牌。每张牌由点数和花色组成，如Th、10h或Q♠；也可以省略所有花色。`,
  unseen: (token) => `${quote(token)}不是一张牌，而是表示未知的牌。一副牌需要写全52张。`,
  pileFirst: {
    stock: '牌库写在了最前面。请把牌阵写在它上方，或给牌阵标上“Board:”。',
    waste: '弃牌堆写在了最前面。请把牌阵写在它上方，或给牌阵标上“Board:”。',
  },
  severalDecks: (count) => `这里有${count}副牌，请只提供一副。`,
  ambiguous: (place, either) =>
    `第${place}张可能是${or(either)}，因为10、11、12和13既可读作一张牌，也可读作两张。请用空格分隔各张牌，或写成A、T、J、Q、K。`,
  miscount: (count, extra, missing, suited) => {
    const faults = [
      count !== 52 && `应有52张，实有${number(count)}张`,
      extra.length > 0 && `${list(extra)}${suited ? '重复' : '超过四张'}`,
      missing.length > 0 && `缺少${list(missing)}`,
    ];
    return `${faults.filter(Boolean).join('；')}。`;
  },
  turned: {
    'base-first': '牌阵各行是从下往上列出的，已按此顺序读取。',
    'stock-first': '牌库列在了牌阵之前，已按此顺序读取。',
  },
};
