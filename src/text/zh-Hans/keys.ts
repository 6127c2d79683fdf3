import type { keysText as english } from '../en/keys';

export const keysText: typeof english = {
  id: 'keys',
  title: '快捷键',
  list: [
    { key: '空格', action: '翻牌或重翻' },
    { key: '← →', action: '在可用牌和牌库之间切换' },
    { key: '↑ ↓', action: '移到上方或下方最近的一张' },
    { key: 'Enter', action: '选牌或按下按钮' },
    { key: 'Esc', action: '取消选牌' },
    { key: 'U', action: '撤销' },
    { key: 'R', action: '重做' },
    { key: 'H', action: '提示' },
    { key: 'N', action: '新牌局' },
    { key: 'M', action: '开关音效' },
    { key: '?', action: '显示本列表' },
  ],
  note: '复盘时，←和→逐步查看，空格键播放或暂停，Esc关闭。字母快捷键可在设置中关闭。',
};
