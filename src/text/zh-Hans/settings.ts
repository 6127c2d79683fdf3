import type { settingsText as english } from '../en/settings';

export const settingsText: typeof english = {
  id: 'settings',
  title: '设置',
  language: { label: '语言', auto: '跟随浏览器' },
  sections: { play: '游戏', look: '外观', controls: '音效与操作' },
  switches: {
    autoKings: {
      label: '自动消除可用的K',
      note: '每走一步后自动消除，撤销该步时一并恢复。若消除弃牌堆上的K会改变下一轮的出牌，则予以保留。',
    },
    lightPartners: { label: '高亮配对牌', note: '标出能与所选牌配对的牌。' },
    courtValues: { label: '始终显示人头牌点数', note: '在J、Q、K上标出11、12、13。' },
    indicator: { label: '是否有解', note: '显示当前局面是否还能获胜。' },
    cardsLeft: { label: '剩余牌数', note: '显示每个点数还剩几张。' },
    calm: { label: '静心模式', note: '隐藏用时和得分。' },
    fourColour: { label: '四色牌', note: '梅花为绿色，方块为蓝色。' },
    leftHanded: { label: '左手布局', note: '把牌库放到另一侧。' },
    sound: { label: '音效', note: '游戏时播放轻柔短促的声音。' },
    vibration: { label: '振动', note: '在支持的设备上轻微振动。' },
    letterKeys: { label: '字母快捷键', note: 'U、R、H、N、M和问号键。' },
  },
  pack: { label: '牌面', options: { egyptian: '埃及风', plain: '简洁大字' } },
  theme: { label: '主题', options: { system: '自动', light: '浅色', dark: '深色' } },
  table: { label: '牌桌', options: { nile: '尼罗河', lapis: '青金石', dune: '沙丘' } },
  back: { label: '牌背', options: { lapis: '青金石', carnelian: '红玉髓', onyx: '黑玛瑙' } },
  speed: { label: '动画速度', options: { slow: '慢', normal: '正常', fast: '快', off: '关' } },
};
