import type { lateText as english } from '../en/late';

export const lateText: typeof english = {
  id: 'late',
  failed: '无法加载这部分内容，请检查网络连接。',
  noSolver: '无法加载求解器，按提示走不一定能获胜。',
  retry: '重试',
};
