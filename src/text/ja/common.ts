import type { commonText as english } from '../en/common';

export const commonText: typeof english = {
  id: 'common',
  close: '閉じる',
  stars: (count) => `星3つ中${count}つ`,
};
