import type { Place } from '../../coach/instructions';
import type { Written } from '../../notation/deck/written';
import type { solutionText as english } from '../en/solution';
import { printedRank, printedSuit } from '../printed';
import { number } from './format';

/** The suit comes first, as it is said: `♥10`, or `10` where no suit was given. */
export const index = (card: Written): string => printedSuit(card) + printedRank(card);

export function placeName(place: Place): string {
  if (place.pile === 'board') return `第${place.row}行第${place.card}张`;
  return place.pile === 'waste' ? `${place.waste ? `${place.waste}号` : ''}弃牌堆` : '牌库';
}

export const solutionText: typeof english = {
  id: 'solution',
  title: '解法',
  step(turns, cards) {
    const lead = turns.flatMap((times, run) => [
      ...(run > 0 ? ['重翻'] : []),
      ...(times > 0 ? [`翻牌${number(times)}次`] : []),
    ]);
    return [...lead, `${lead.length > 0 ? '再' : ''}消除${cards.map(index).join('和')}`].join('，');
  },
  places: (places) => places.map(placeName).join(' + '),
  copiedStep: (step, sentence, places) => `${step}. ${sentence}（${places}）`,
  start(tops, first) {
    const waste = tops.length === 0 ? '弃牌堆为空' : `弃牌堆顶牌是${tops.map(index).join('、')}`;
    return `开始时${waste}${first ? `，牌库第一张是${index(first)}` : ''}。`;
  },
  spokenStep: (step, steps, sentence, places) =>
    `第${number(step)}个步骤，共${number(steps)}个。${sentence}。${places}。`,
  steps: '步骤',
  won: '这样就赢了。',
  ended: '解法到此结束。',
  previous: '上一步',
  next: '下一步',
  play: '自动播放',
  pause: '暂停',
  copyText: '复制文本',
  copyLink: '复制链接',
  textCopied: '文本已复制。',
  linkCopied: '链接已复制。',
  notCopied: '浏览器不允许复制。',
  betterLine: '找到了更好的解法。',
  useBetter: '改用它',

  warnTitle: '要观看解法吗？',
  warning: '看过之后，用这副牌获胜不计胜局和最佳纪录。牌局会保留，放弃仍会中断连胜。',
  warningAfterWin: '本次胜局仍然有效。看过之后，再用这副牌获胜将不计胜局，也不计最佳纪录。',
  watch: '观看',
  notNow: '暂时不看',
  searching: '正在寻找解法…',
  fromHere: '从当前局面开始的获胜解法。',
  fromDeal: '从开局开始的获胜解法。',
  neverWinnable: '这个牌局无解，没有解法可看。',
  unsure: '未找到解法，不确定这个牌局是否有解。',
};
