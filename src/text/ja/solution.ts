import type { Place } from '../../coach/instructions';
import type { Written } from '../../notation/deck/written';
import type { solutionText as english } from '../en/solution';
import { printedRank, printedSuit } from '../printed';
import { number } from './format';

/** The suit comes first, as it is said: `♥10`, or `10` where no suit was given. */
export const index = (card: Written): string => printedSuit(card) + printedRank(card);

export function placeName(place: Place): string {
  if (place.pile === 'board') return `${place.row}段目の${place.card}枚目`;
  return place.pile === 'waste' ? `捨て札${place.waste || ''}` : '山札';
}

export const solutionText: typeof english = {
  id: 'solution',
  title: '解答',
  step(turns, cards) {
    const lead = turns.flatMap((times, run) => [
      ...(run > 0 ? ['めくり直し'] : []),
      ...(times > 0 ? [`${number(times)}回めくり`] : []),
    ]);
    return [...lead, `${cards.map(index).join('と')}を取る`].join('、');
  },
  places: (places) => places.map(placeName).join('＋'),
  copiedStep: (step, sentence, places) => `${step}. ${sentence}（${places}）`,
  start(tops, first) {
    const waste = tops.length === 0 ? '捨て札が空' : `捨て札が${tops.map(index).join('、')}`;
    return `${waste}${first ? `、山札の一番上が${index(first)}` : ''}の状態から始めます。`;
  },
  spokenStep: (step, steps, sentence, places) =>
    `手順${number(step)}、全${number(steps)}手順。${sentence}。${places}。`,
  steps: '手順',
  won: 'これでクリアです。',
  ended: '手順はここまでです。',
  previous: '前へ',
  next: '次へ',
  play: '自動再生',
  pause: '一時停止',
  copyText: '手順をコピー',
  copyLink: 'リンクをコピー',
  textCopied: '手順をコピーしました。',
  linkCopied: 'リンクをコピーしました。',
  notCopied: 'ブラウザがコピーを許可しませんでした。',
  betterLine: 'より良い手順が見つかりました。',
  useBetter: '切り替え',

  warnTitle: '解答を見ますか？',
  warning:
    '解答を見ると、この配札ではクリアも自己ベストも記録されません。ゲームは残りますが、やめると連勝は途切れます。',
  warningAfterWin:
    '今回のクリアは記録に残ります。解答を見ると、今後この配札ではクリアも自己ベストも記録されません。',
  watch: '見る',
  notNow: 'やめる',
  searching: '解答を探しています…',
  fromHere: '今の局面からのクリア手順です。',
  fromDeal: '最初からのクリア手順です。',
  neverWinnable: 'この配札はクリアできないため、解答はありません。',
  unsure: '解答が見つからず、この配札をクリアできるかは不明です。',
};
