import type { spokenText as english } from '../en/spoken';
import { cardName, cardNames } from './cards';

export const spokenText: typeof english = {
  id: 'spoken',
  played: (move) =>
    move.kind === 'remove'
      ? `已消除${cardNames(move.cards)}。`
      : move.kind === 'turn'
        ? '已翻牌。'
        : '已重翻。',
  freed: (cards) => `现在可用：${cardNames(cards)}。`,
  undone: (move) =>
    move.kind === 'remove'
      ? `已放回${cardNames(move.cards)}。`
      : move.kind === 'turn'
        ? '已撤销翻牌。'
        : '已撤销重翻。',
  restartUndone: '已撤销重玩。',
  covered: (card, covers) => `${cardName(card)}被${cardNames(covers)}压住了。`,
  opened: (free) => `可用牌：${cardNames(free)}。`,
  hinted: (cards) => `提示：${cardNames(cards)}。`,
  soundOn: '音效已开启。',
  soundOff: '音效已关闭。',
  won: (score) => `本局获胜，得${score}分。`,
  stuck: '本局已无法继续。',
};
