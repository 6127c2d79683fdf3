import { LEVELS } from '../../coach/levels';
import { quote } from '../../engine/result';
import { MAX_DEAL } from '../../engine/shuffle';
import type { linkText as english } from '../en/links';
import { date, or } from './format';

export const linkText: typeof english = {
  id: 'links',
  refused: (cause) => `无法打开该链接。${cause}`,
  badDeck: (cause) => `其中的牌有误。${cause}`,
  longDeck: '内容过长。',
  badDeal: (token) => `${quote(token)}不是牌局编号。编号范围是0至${MAX_DEAL}。`,
  badDate: (token) => `${quote(token)}不是日期。每日挑战的链接需要2026-12-25这样的日期。`,
  badLevel: (token) => `${quote(token)}不是难度。链接可以指定${or(LEVELS)}。`,
  twoDeals: (first, second) => `链接同时指定了“${first}”和“${second}”，但只能有一个。`,
  notBegun: (day) => `${date(day)}的每日挑战还未开始。`,
  houseDaily: '自定义规则下没有每日挑战。',
  noLevels: '此玩法全凭运气，不分难度。',
};
