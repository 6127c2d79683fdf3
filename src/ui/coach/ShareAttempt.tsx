import { plural, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { parAfter, starsOf, type Par } from '../../coach/stars';
import { fullLink } from '../../platform/share';
import type { Attempt } from '../../progress/attempt';
import type { Win } from '../../progress/savedAttempt';
import { wayOf } from '../../progress/ways';
import { clock, dots, starSigns } from '../../text/format';
import { gameName, levelName, sourceName } from '../../text/games';
import { goalName } from '../../text/goals';
import { ShareButton } from '../common/useSharing';
import { useSelect } from '../context';

function figuresOf({ moves: count, ms }: Win, known: Par | null): string {
  const par = known && parAfter(known, count);
  const against = !par
    ? ''
    : par.proved
      ? t` (par ${{ par: par.moves }})`
      : t` (best known ${{ par: par.moves }})`;
  return t`Won in ${plural(count, { one: '# move', other: '# moves' })}${against} and ${{ time: clock(ms) }}.`;
}

/** A line to go with the link. It names no card and no move. */
function lineOf({ game, source, level, history, win, par }: Attempt): string {
  const { goal } = history.start;
  // "Your own deal" would be untrue for whoever reads it.
  const isNamed = source.kind !== 'deck' && source.kind !== 'position';
  const title = dots(
    gameName(game),
    isNamed && sourceName(source),
    goal && goalName(goal),
    level && levelName(level),
  );
  if (!win?.counted) return t`${title}. Can you win it?`;
  return t`${title} ${{ stars: starSigns(starsOf(win, par)) }} ${{ won: figuresOf(win, par) }} Can you do better?`;
}

/** Shares the game at the table: its result if it was won, and else an invitation. */
export function ShareAttempt(): ReactElement {
  const attempt = useSelect((state) => state.attempt);
  return <ShareButton text={`${lineOf(attempt)} ${fullLink(wayOf(attempt).link(attempt.game))}`} />;
}
