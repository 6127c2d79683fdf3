import type { dealText as english } from '../en/deal';

export const dealText: typeof english = {
  id: 'deal',
  title: 'この配札',
  link: 'この配札へのリンク',
  watch: '解答を見る',
  another: '別の配札',
  number: '配札番号',
  play: 'プレイ',
  own: '配札を入力して解く',
};
