import type { moveText as english } from '../en/move';

export const moveText: typeof english = {
  id: 'move',
  atRisk: '一周不玩，Safari浏览器可能会清除你的进度。',
  playedBefore: '在Safari浏览器里玩过？把进度转移过来吧。',
  how: '查看方法',
  title: '转移到主屏幕',
  browser: {
    why: '七天未访问的网站，其数据可能会被Safari浏览器清除。主屏幕上的游戏不受影响，但起初没有数据，请按以下步骤带上进度：',
    steps: [
      '用下方按钮拷贝进度。',
      '在浏览器的“共享”菜单中选择“添加到主屏幕”。',
      '从新图标打开游戏，按提示粘贴进度。',
    ],
    button: '拷贝我的进度',
    done: '已拷贝。现在请把游戏添加到主屏幕。',
  },
  installed: {
    why: '主屏幕上的游戏读不到你在Safari浏览器里的进度。转移过来后，它会与现有进度合并：',
    steps: [
      '在Safari浏览器中打开游戏，在“统计”里找到“转移到主屏幕”。',
      '在那里拷贝进度。',
      '回到这里，用下方按钮粘贴。',
    ],
    button: '粘贴我的进度',
    done: '进度已转移。以后请从这个图标进入游戏。',
  },
  notProgress: '粘贴的内容不是本游戏的完整进度。请在Safari浏览器中重新拷贝。',
  noClipboard: '无法使用剪贴板。请重试，或在“统计”中导出文件再导入。',
};
