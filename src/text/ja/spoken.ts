import type { spokenText as english } from '../en/spoken';
import { cardName, cardNames } from './cards';

export const spokenText: typeof english = {
  id: 'spoken',
  played: (move) =>
    move.kind === 'remove'
      ? `${cardNames(move.cards)}を取りました。`
      : move.kind === 'turn'
        ? 'めくりました。'
        : 'めくり直しました。',
  freed: (cards) => `${cardNames(cards)}がフリーになりました。`,
  undone: (move) =>
    move.kind === 'remove'
      ? `${cardNames(move.cards)}を戻しました。`
      : move.kind === 'turn'
        ? 'めくる前に戻しました。'
        : 'めくり直す前に戻しました。',
  restartUndone: '「最初から」を取り消しました。',
  covered: (card, covers) => `${cardName(card)}は${cardNames(covers)}の下にあります。`,
  opened: (free) => `フリーのカード：${cardNames(free)}。`,
  hinted: (cards) => `ヒント：${cardNames(cards)}。`,
  soundOn: 'サウンドをオンにしました。',
  soundOff: 'サウンドをオフにしました。',
  won: (score) => `${score}点でクリアしました。`,
  stuck: 'これ以上進められません。',
};
