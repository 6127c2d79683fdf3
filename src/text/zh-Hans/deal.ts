import type { dealText as english } from '../en/deal';

export const dealText: typeof english = {
  id: 'deal',
  title: '本局信息',
  link: '本局链接',
  watch: '观看解法',
  another: '其他牌局',
  number: '牌局编号',
  play: '开始',
  own: '求解自己的牌局',
};
