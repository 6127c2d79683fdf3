import { quote } from '../../engine/result';
import type { Lines } from '../../notation/deck/block';
import type { Written } from '../../notation/deck/written';
import type { deckText as english } from '../en/decks';
import { number, or } from './format';

const where = ([first, last]: Lines): string => (first === last ? `${first}行目` : `${first}～${last}行目`);

const list = (cards: readonly Written[]): string =>
  cards.length > 13 ? `${cards.slice(0, 13).join(' ')} ほか${cards.length - 13}枚` : cards.join(' ');

export const deckText: typeof english = {
  id: 'decks',
  tooLarge: '入力が上限の10 MBを超えています。',
  noCards: '入力が空です。カードがありません。',
  longLine: (line) => `${line}行目はデッキとして長すぎます。デッキごとに改行してください。`,
  at: (lines, fault) => `${where(lines)}：${fault}`,
  stray: (token) =>
    `${quote(token)}はカードではありません。Th、10h、Q♠のように数字とマークで書くか、マークをすべて省いてください。`,
  unseen: (token) =>
    `${quote(token)}はカードではなく、未確認のカードを表す記号です。デッキには52枚すべてが必要です。`,
  pileFirst: {
    stock: '山札が先に書かれています。場札をその上に書くか、場札に「Board:」と見出しを付けてください。',
    waste: '捨て札が先に書かれています。場札をその上に書くか、場札に「Board:」と見出しを付けてください。',
  },
  severalDecks: (count) => `デッキが${count}組あります。1組だけにしてください。`,
  ambiguous: (place, either) =>
    `${place}枚目は${or(either)}の可能性があります。10、11、12、13は1枚とも2枚とも取れるためです。カードをスペースで区切るか、A、T、J、Q、Kで書いてください。`,
  miscount: (count, extra, missing, suited) => {
    const faults = [
      count !== 52 && `52枚のはずが${number(count)}枚あります`,
      extra.length > 0 && `${list(extra)}が${suited ? '重複しています' : '5枚以上あります'}`,
      missing.length > 0 && `${list(missing)}が足りません`,
    ];
    return `${faults.filter(Boolean).join('。')}。`;
  },
  turned: {
    'base-first': '場札が下の段から書かれていたため、その順で読み込みました。',
    'stock-first': '山札が場札より先に書かれていたため、その順で読み込みました。',
  },
};
