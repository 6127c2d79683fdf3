import { quote } from '../../engine/result';
import type { Summary } from '../../progress/backup';
import type { dataText as english } from '../en/data';
import { number } from './format';

const contents = ({ played, wins, unfinished }: Summary): string =>
  `プレイ${number(played)}回、クリア${number(wins)}回、中断中${number(unfinished)}件`;

export const dataText: typeof english = {
  id: 'data',
  title: 'プレイデータ',
  intro:
    'データはこのブラウザにだけ保存されます。バックアップや別の端末への引き継ぎには、書き出しを使ってください。',
  unsaved:
    'ブラウザの保存領域がいっぱいか使えないため、一部のデータが保存されていません。書き出せばすべて残せます。',
  export: 'データを書き出す',
  import: 'データを読み込む',
  reset: 'データをリセット',
  cancel: 'キャンセル',
  unchanged: '何も変更されていません。',
  noRoom: 'ブラウザの保存領域がいっぱいか、使えません。何も変更されていません。',
  askReset:
    'すべてのゲームの成績、デイリーのカレンダー、中断中のゲームを消去します。設定は残り、あとで取り消すこともできます。',
  confirmReset: 'リセットする',
  askImport: (file, here) => `ファイルの内容は${contents(file)}です。この端末は${contents(here)}です。`,
  importNote:
    '統合すると両方が残り、同じゲームが二重に数えられることはありません。置き換えると、ファイルのデータと設定だけが残ります。どちらも取り消せます。',
  merge: '今のデータと統合',
  replace: '今のデータを置き換え',
  done: { import: 'データを読み込みました。', reset: 'データをリセットしました。' },
  undo: { import: '読み込みを取り消す', reset: 'リセットを取り消す' },
  undoNote: (steps) =>
    `以前のデータはまだ残っています。取り消すと、その後に遊んだゲームも合わせて復元されます。${steps}回前まで戻せます。`,
  outOfSteps: 'これ以上は残せません。先に以前のデータを削除してください。',
  forget: '以前のデータを削除',
  askForget: '以前のデータを完全に削除します。今のデータは残ります。',
  confirmForget: '削除する',
  forgotten: '以前のデータを削除しました。',
  undone: '以前のデータを復元しました。',
  damaged: '破損した記録をダウンロード',
  refused: (cause) => `${cause}何も変更されていません。`,
  faults: {
    unreadable: 'ファイルを読み込めませんでした。',
    empty: 'ファイルが空です。',
    foreign: 'ピラミッドソリティアのデータファイルではありません。',
    'cut-short': 'ファイルが途中で切れているか、破損しています。JSONとして不完全です。',
    newer: '新しいバージョンで作られたファイルです。ゲームを更新してから読み込んでください。',
    'no-records': 'ファイルが破損しています。記録が入っていません。',
  },
  tooLarge: (megabytes) => `ファイルが上限の${number(megabytes)} MBを超えています。`,
  tooManyMoves: (inGame, inFile) =>
    `ファイル内の手数が多すぎます。上限は1ゲームで${number(inGame)}手、全体で${number(inFile)}手です。`,
  damagedRecord: (record) => `ファイルが破損しています。記録${quote(record)}を読み込めません。`,
};
