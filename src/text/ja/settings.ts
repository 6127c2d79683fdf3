import type { settingsText as english } from '../en/settings';

export const settingsText: typeof english = {
  id: 'settings',
  title: '設定',
  language: { label: '言語', auto: 'ブラウザと同じ' },
  sections: { play: 'プレイ', look: '表示', controls: 'サウンドと操作' },
  switches: {
    autoKings: {
      label: 'フリーのKを自動で取る',
      note: '1手ごとに自動で取り、その手を戻すとKも戻ります。取ると次の周の並びが変わる捨て札のKは残します。',
    },
    lightPartners: { label: '相手を光らせる', note: '選んだカードとペアになるカードを示します。' },
    courtValues: { label: '絵札に常に数字を表示', note: 'Jに11、Qに12、Kに13と表示します。' },
    indicator: { label: 'クリア可否', note: '今の局面からクリアできるかを表示します。' },
    cardsLeft: { label: '残り枚数', note: '数字ごとの残り枚数を表示します。' },
    calm: { label: 'のんびりモード', note: 'タイムとスコアを隠します。' },
    fourColour: { label: '4色カード', note: 'クラブを緑、ダイヤを青にします。' },
    leftHanded: { label: '左利き用の配置', note: '山札を反対側に置きます。' },
    sound: { label: 'サウンド', note: '短く控えめな効果音を鳴らします。' },
    vibration: { label: '振動', note: '対応する端末で軽く振動します。' },
    letterKeys: { label: '文字キー操作', note: 'U、R、H、N、M、?のキーを使います。' },
  },
  pack: { label: 'カード', options: { egyptian: 'エジプト', plain: 'シンプル・大きな字' } },
  theme: { label: 'テーマ', options: { system: '自動', light: 'ライト', dark: 'ダーク' } },
  table: { label: 'テーブル', options: { nile: 'ナイル', lapis: 'ラピス', dune: '砂丘' } },
  back: { label: 'カードの裏面', options: { lapis: 'ラピス', carnelian: '赤メノウ', onyx: 'オニキス' } },
  speed: {
    label: 'アニメーション速度',
    options: { slow: '遅い', normal: '普通', fast: '速い', off: 'オフ' },
  },
};
