import { GAME_IDS, HOUSE_RULE_NAMES, takesHouseRules } from '../../engine/games';
import { quote } from '../../engine/result';
import type { faults as english } from '../en/faults';

export const faults: typeof english = {
  id: 'faults',
  unknownGame: (token) => `${quote(token)}というゲームはありません。`,
  unknownRule: (token) =>
    `${quote(token)}というカスタムルールはありません。指定できるのは${HOUSE_RULE_NAMES.join('、')}で、redeals:0,cover:yesのように書きます。`,
  badValue: (rule, token, values) =>
    `ルール${rule}に${quote(token)}は指定できません。使える値は${values.join('、')}です。`,
  ruleTwice: (rule) => `ルール${rule}が、異なる値で2回指定されています。`,
  noHouseRules: (game) =>
    `${game}ではカスタムルールを使えません。使えるのは${GAME_IDS.filter(takesHouseRules).join('、')}です。`,
  badField: (rule) => `ルール${rule}の値ではプレイできません。`,
  unplayable: {
    'stock-does-not-fit': '場札が52枚未満なら山札が必要で、52枚なら山札は置けません。',
    'refill-under-cards': 'カードが重なっている場には、山札から補充できません。',
    'redeal-without-waste': '捨て札のないゲームでは、めくり直しはできません。',
    'endless-wastes': '捨て札が3つのゲームでは、めくり直しに回数制限が必要です。',
  },
  positionParts: (found) =>
    `局面は「場札/山札/捨て札/めくり直し回数」の4項目で書きますが、${found}項目あります。`,
  notACard: {
    board: (token) => `場札の${quote(token)}は、Thのようなカードでも、空きを表す--でもありません。`,
    stock: (token) => `山札の${quote(token)}はカードではありません。Thのように書いてください。`,
    waste: (token) => `捨て札の${quote(token)}はカードではありません。Thのように書いてください。`,
  },
  badRedeals: (token) => `めくり直しの残り回数は、数字か「any」で指定します。${quote(token)}は使えません。`,
  slotCount: (found, wanted) =>
    `場は${wanted}か所ですが、${found}か所分が書かれています。空いた場所には--と書いてください。`,
  wasteCount: (found, wanted) =>
    wanted === 0
      ? 'このゲームに捨て札はありません。その項目は空にしてください。'
      : `このゲームの捨て札は${wanted}か所（カンマ区切り）ですが、${found}か所分が書かれています。`,
  doubledCard: (card) => `${card}が重複しています。`,
  emptiedUnder: (card) => `${card}が場に残っているのに、その下の場所が空いています。`,
  tooManyRedeals: (most) => `めくり直しの残り回数が多すぎます。このルールでは${most}回までです。`,
  tooManyCards: (count) => `カードが${count}枚あります。1組は52枚です。`,
  unseenCards: (count) =>
    `山札に未確認のカード（??）が${count}枚あります。すべてのカードを指定してください。`,
  unfilledSlot: '山札に補充できるカードがあるのに、空いた場所があります。',
  noStock: 'このゲームに山札はありません。その項目は空にしてください。',
  badGoal: (token) =>
    `${quote(token)}は目標として使えません。score、score:400、rank:A、rank:A:3のように書きます。`,
};
