import { GAME_IDS, HOUSE_RULE_NAMES, takesHouseRules } from '../../engine/games';
import { quote } from '../../engine/result';
import type { faults as english } from '../en/faults';

export const faults: typeof english = {
  id: 'faults',
  unknownGame: (token) => `没有名为${quote(token)}的玩法。`,
  unknownRule: (token) =>
    `没有名为${quote(token)}的自定义规则。可选规则有${HOUSE_RULE_NAMES.join('、')}，写法如redeals:0,cover:yes。`,
  badValue: (rule, token, values) => `规则${rule}不能设为${quote(token)}。可选值有${values.join('、')}。`,
  ruleTwice: (rule) => `规则${rule}出现了两次，且取值不同。`,
  noHouseRules: (game) =>
    `玩法${game}不支持自定义规则。支持的玩法有${GAME_IDS.filter(takesHouseRules).join('、')}。`,
  badField: (rule) => `规则${rule}的取值无法用于游戏。`,
  unplayable: {
    'stock-does-not-fit': '牌阵少于52张时必须有牌库，否则不能有牌库。',
    'refill-under-cards': '牌阵中的牌互相叠压时，不能从牌库补牌。',
    'redeal-without-waste': '没有弃牌堆的玩法不能重翻。',
    'endless-wastes': '有三个弃牌堆的玩法必须限制重翻次数。',
  },
  positionParts: (found) => `局面应有“牌阵/牌库/弃牌堆/重翻次数”四个部分，这里有${found}个。`,
  notACard: {
    board: (token) => `牌阵中的${quote(token)}既不是Th这样的牌，也不是表示空位的--。`,
    stock: (token) => `牌库中的${quote(token)}不是Th这样的牌。`,
    waste: (token) => `弃牌堆中的${quote(token)}不是Th这样的牌。`,
  },
  badRedeals: (token) => `剩余重翻次数必须是数字或“any”，不能是${quote(token)}。`,
  slotCount: (found, wanted) => `牌阵有${wanted}个位置，这里列出了${found}个。每个空位请写成--。`,
  wasteCount: (found, wanted) =>
    wanted === 0
      ? '此玩法没有弃牌堆，该部分必须留空。'
      : `此玩法有${wanted}个弃牌堆（用英文逗号分隔），这里列出了${found}个。`,
  doubledCard: (card) => `${card}重复了：它出现了不止一次。`,
  emptiedUnder: (card) => `${card}仍在牌阵中，但它压住的位置却是空的。`,
  tooManyRedeals: (most) => `剩余重翻次数过多：此规则最多允许${most}次。`,
  tooManyCards: (count) => `这里有${count}张牌，而一副牌只有52张。`,
  unseenCards: (count) => `牌库中有${count}张未知的牌（??）。每张牌都必须已知。`,
  unfilledSlot: '牌库还有牌可补，牌阵中却有空位。',
  noStock: '此玩法没有牌库，该部分必须留空。',
  badGoal: (token) => `${quote(token)}不是有效的目标。目标的写法如score、score:400、rank:A或rank:A:3。`,
};
