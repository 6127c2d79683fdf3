import { plural, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import type { Level } from '../../coach/levels';
import { parAfter, starsOf, type Par } from '../../coach/stars';
import type { Game } from '../../engine/games';
import type { Source } from '../../notation/link';
import { fullLink } from '../../platform/share';
import { wayOf } from '../../progress/ways';
import { clock } from '../../text/format';
import { gameName, levelName, sourceName } from '../../text/games';
import { Button } from '../common/Button';
import { useSharing } from '../common/useSharing';
import { useSelect } from '../context';

interface SharedDeal {
  readonly game: Game;
  readonly source: Source;
  readonly level: Level | null;
}

/** Of an old daily only the stars are kept. */
interface SharedWin {
  readonly moves: number;
  readonly ms: number;
  readonly par: Par | null;
}

interface Props {
  readonly deal: SharedDeal;
  /** 0 for a deal that is not won. */
  readonly stars: number;
  readonly win: SharedWin | null;
}

function figuresOf({ moves: count, ms, par: known }: SharedWin): string {
  const par = known && parAfter(known, count);
  const against = !par
    ? ''
    : par.proved
      ? t` (par ${{ par: par.moves }})`
      : t` (best known ${{ par: par.moves }})`;
  return t`Won in ${plural(count, { one: '# move', other: '# moves' })}${against} and ${{ time: clock(ms) }}.`;
}

/** A line to go with the link. It names no card and no move. */
function lineOf({ deal: { game, source, level }, stars, win }: Props): string {
  const isNamed = source.kind === 'deal' || source.kind === 'daily';
  const title = [
    gameName(game),
    ...(isNamed ? [sourceName(source)] : []),
    ...(level ? [levelName(level)] : []),
  ].reduce((first, second) => t`${first} · ${second}`);
  if (stars === 0) return t`${title}. Can you win it?`;
  return t`${title} ${{ stars: '★'.repeat(stars).padEnd(3, '☆') }} ${{ won: win ? figuresOf(win) : t`Won.` }} Can you do better?`;
}

export function ShareButton(props: Props): ReactElement {
  const { share, copied, byHand } = useSharing();
  const { deal } = props;
  const text = `${lineOf(props)} ${fullLink(wayOf(deal).link(deal.game))}`;
  return (
    <>
      <Button aria-live="polite" onClick={() => share(text)}>
        {copied === text ? t`Copied` : t`Share`}
      </Button>
      {byHand}
    </>
  );
}

/** Shares the game at the table: its result if it was won, and else an invitation. */
export function ShareAttempt(): ReactElement {
  const attempt = useSelect((state) => state.attempt);
  const { par } = attempt;
  const win = attempt.win?.counted ? attempt.win : null;
  return <ShareButton deal={attempt} stars={win ? starsOf(win, par) : 0} win={win && { ...win, par }} />;
}
