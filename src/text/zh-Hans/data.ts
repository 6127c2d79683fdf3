import { quote } from '../../engine/result';
import type { Summary } from '../../progress/backup';
import type { dataText as english } from '../en/data';
import { number } from './format';

const contents = ({ played, wins, unfinished }: Summary): string =>
  `已玩${number(played)}局、获胜${number(wins)}局、未完成${number(unfinished)}局`;

export const dataText: typeof english = {
  id: 'data',
  title: '你的数据',
  intro: '数据只保存在此浏览器中。导出后可作备份，或转移到其他设备。',
  unsaved: '浏览器存储空间已满或被禁用，部分进度未保存。导出的文件会包含全部进度。',
  export: '导出进度',
  import: '导入进度',
  reset: '重置进度',
  cancel: '取消',
  unchanged: '未做任何更改。',
  noRoom: '浏览器存储空间已满或被禁用。未做任何更改。',
  askReset: '这将清除所有玩法的统计、每日挑战日历和未完成的牌局。设置会保留，此操作可以撤销。',
  confirmReset: '确定重置',
  askImport: (file, here) => `文件中：${contents(file)}。本设备：${contents(here)}。`,
  importNote:
    '合并会保留双方的进度，同一局不会重复计算。替换则只保留文件中的进度和设置。两种操作都可以撤销。',
  merge: '与当前进度合并',
  replace: '替换当前进度',
  done: { import: '进度已导入。', reset: '进度已重置。' },
  undo: { import: '撤销导入', reset: '撤销重置' },
  undoNote: (steps) =>
    `之前的进度仍然保留着。撤销即可恢复，此后玩过的牌局也会一并保留。最多可撤销${steps}步。`,
  outOfSteps: '无法保留更多旧进度，请先删除旧进度。',
  forget: '删除旧进度',
  askForget: '这将永久删除之前的进度。当前进度不受影响。',
  confirmForget: '确定删除',
  forgotten: '旧进度已删除。',
  undone: '之前的进度已恢复。',
  damaged: '下载损坏的记录',
  refused: (cause) => `${cause}未做任何更改。`,
  faults: {
    unreadable: '无法读取文件。',
    empty: '文件是空的。',
    foreign: '这不是金字塔纸牌的进度文件。',
    'cut-short': '文件被截断或已损坏：JSON内容不完整。',
    newer: '文件来自更新的版本。请先更新游戏再导入。',
    'no-records': '文件已损坏：其中没有任何记录。',
  },
  tooLarge: (megabytes) => `文件超过了${number(megabytes)} MB的上限。`,
  tooManyMoves: (inGame, inFile) =>
    `文件中的步数过多。上限为每局${number(inGame)}步，总计${number(inFile)}步。`,
  damagedRecord: (record) => `文件已损坏：无法读取记录${quote(record)}。`,
};
