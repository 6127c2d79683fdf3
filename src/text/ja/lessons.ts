import { valueOf } from '../../engine/cards';
import type { lessonText as english } from '../en/lessons';

export const lessonText: typeof english = {
  id: 'lessons',
  skip: 'スキップ',
  rules: {
    cover: 'ほかに重なるカードがなければ、すぐ下のカードともペアにできます。',
    neighbours: '同じ数字か、7と8のような1つ違いをペアに。Kにも相手が必要です。',
    columns: '山札はありません。合計13のペアで、ピラミッドも列も取りましょう。',
    refill: '合計13のペアを取りましょう。空きは山札から補充されます。',
    three: '山札は3枚ずつめくり、使えるのは一番上だけ。ペアは合計13です。',
    threeWastes: '捨て札は3つで、どれも一番上が使えます。ペアは合計13です。',
    inverted: '下の頂点から上へ、合計13のペアを取っていきましょう。',
    pack: '山札と捨て札も含め、52枚すべて取ります。ペアは合計13です。',
    endless: '合計13のペアでピラミッドを崩しましょう。山札は何周でも使えます。',
    board: '上に何もないカードで合計13のペアを作り、ピラミッドを崩しましょう。',
  },
  pair: (a, b) => `${valueOf(a)}＋${valueOf(b)}で13です。1枚ずつ順に選びましょう。`,
  glowingPair: '光る2枚のように、上に何もない合計13のペアでピラミッドを崩しましょう。',
  king: 'Kは1枚で13です。選ぶだけで取れます。',
  turn: 'ペアがないときは、山札をめくりましょう。',
  stockPair: '山札の表向きのカードは、捨て札の一番上ともペアにできます。',
};
