import type { shareText as english, SharedDeal, SharedWin } from '../en/share';
import { clock } from '../intl';
import { number } from './format';
import { gameName, gameText, sourceName } from './games';

const title = ({ game, source, level }: SharedDeal): string =>
  [
    gameName(game),
    ...(source.kind === 'deal' || source.kind === 'daily' ? [sourceName(source)] : []),
    ...(level ? [gameText.levels[level]] : []),
  ].join(' · ');

function figures({ moves, ms, par }: SharedWin): string {
  const against = par ? `（${par.proved ? '最优' : '已知最优'}${number(par.moves)}步）` : '';
  return `${number(moves)}步获胜${against}，用时${clock(ms)}。`;
}

export const shareText: typeof english = {
  id: 'share',
  button: { shared: '分享', copied: '已复制', failed: '复制失败' },
  invitation: (deal) => `${title(deal)}。你能赢下这局吗？`,
  result: (deal, stars, win) =>
    `${title(deal)} ${'★'.repeat(stars).padEnd(3, '☆')} ${win ? figures(win) : '已获胜。'}你能超过我吗？`,
};
