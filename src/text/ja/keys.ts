import type { keysText as english } from '../en/keys';

export const keysText: typeof english = {
  id: 'keys',
  title: 'キー操作',
  list: [
    { key: 'Space', action: '山札をめくる／めくり直す' },
    { key: '← →', action: 'フリーのカードと山札を順に移動' },
    { key: '↑ ↓', action: '上下の近いカードへ移動' },
    { key: 'Enter', action: 'カードを選ぶ／ボタンを押す' },
    { key: 'Esc', action: 'カードの選択を解除' },
    { key: 'U', action: '戻す' },
    { key: 'R', action: '進める' },
    { key: 'H', action: 'ヒント' },
    { key: 'N', action: '次の配札' },
    { key: 'M', action: 'サウンドのオン／オフ' },
    { key: '?', action: 'この一覧' },
  ],
  note: '振り返りでは、←と→で1手ずつ移動、Spaceで再生／一時停止、Escで閉じます。文字キーは設定でオフにできます。',
};
