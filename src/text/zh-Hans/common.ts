import type { commonText as english } from '../en/common';

export const commonText: typeof english = {
  id: 'common',
  close: '关闭',
  stars: (count) => `${count}颗星，满星3颗`,
};
