import type { shareText as english, SharedDeal, SharedWin } from '../en/share';
import { clock } from '../intl';
import { number } from './format';
import { gameName, gameText, sourceName } from './games';

const title = ({ game, source, level }: SharedDeal): string =>
  [
    gameName(game),
    ...(source.kind === 'deal' || source.kind === 'daily' ? [sourceName(source)] : []),
    ...(level ? [gameText.levels[level]] : []),
  ].join('・');

function figures({ moves, ms, par }: SharedWin): string {
  const against = par ? `（${par.proved ? '最短' : '暫定最短'}${number(par.moves)}手）` : '';
  return `${number(moves)}手${against}、${clock(ms)}でクリア！`;
}

export const shareText: typeof english = {
  id: 'share',
  button: { shared: '共有', copied: 'コピー済み', failed: 'コピー失敗' },
  invitation: (deal) => `${title(deal)}。あなたはクリアできる？`,
  result: (deal, stars, win) =>
    `${title(deal)} ${'★'.repeat(stars).padEnd(3, '☆')} ${win ? figures(win) : 'クリア！'}この記録を超えられる？`,
};
