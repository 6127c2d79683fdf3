/** Sharing the game at the table. Its line names no card and no move. */
import { plural, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { parAfter, starsOf, type Par } from '../../coach/stars';
import { gathers, type ChallengeGoal } from '../../engine/goals';
import { fullLink } from '../../platform/share';
import type { Attempt } from '../../progress/attempt';
import type { GameResult } from '../../progress/records/rivals';
import { contestOf } from '../../progress/rivals/results';
import { bestRival, myStanding, type Standing } from '../../progress/rivals/standings';
import { wayOf } from '../../progress/ways';
import { hasEnded, openShare, standingsAtTable } from '../../store/rivals/own';
import type { State } from '../../store/state';
import { clock, dots, sentences, starSigns } from '../../text/format';
import { gameName, levelName, sourceName } from '../../text/games';
import { goalName } from '../../text/goals';
import { countOf } from '../../text/rivals';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { useSharing } from '../common/useSharing';
import { useApp, useSelect } from '../context';
import { ShareForm } from './ShareForm';
import { usePar } from './usePar';
import { whyNoResult } from './Verdict';

function describeWin({ moves: count, seconds }: GameResult, known: Par | null): string {
  const par = known && parAfter(known, count);
  const against = !par
    ? ''
    : par.proved
      ? t` (par ${{ par: par.moves }})`
      : t` (best known ${{ par: par.moves }})`;
  return t`Won in ${plural(count, { one: '# move', other: '# moves' })}${against} and ${{ time: clock(1000 * seconds) }}.`;
}

function describeLoss(result: GameResult, goal: ChallengeGoal | null): string {
  const { short } = result;
  if (!gathers(goal))
    return plural(short, { one: 'I lost with # card left.', other: 'I lost with # cards left.' });
  const { count, target } = countOf(result, goal);
  return t`I reached ${count} of ${target}.`;
}

function closingOf({ result, place }: Standing, standings: readonly Standing[], par: Par | null): string {
  const rival = bestRival(standings);
  const isPerfect = result.won && !result.aided && par?.proved && result.moves === par.moves;
  if (!rival) return isPerfect ? t`Can you match that?` : t`Can you do better?`;
  if (place > 1) return t`That puts me in place ${place} of ${{ count: standings.length }}.`;
  return rival.place > 1 ? t`That puts me first.` : t`That ties for first place.`;
}

function lineOf(
  { game, source, level, goal, par, rematch }: Attempt,
  standings: readonly Standing[],
): string {
  // "Your own deal" would be untrue for whoever reads it.
  const isNamed = source.kind !== 'deck' && source.kind !== 'position';
  const title = dots(
    rematch && t`Rematch`,
    gameName(game),
    isNamed && sourceName(source),
    goal && goalName(goal),
    level && levelName(level),
  );
  const mine = myStanding(standings);
  if (!mine) return t`${title}. Can you win it?`;
  const { result } = mine;
  const closing = closingOf(mine, standings, par);
  if (!result.won) return dots(title, sentences(describeLoss(result, goal), closing));
  const stars = starSigns(starsOf({ moves: result.moves, hinted: result.aided }, par));
  return `${title} ${stars} ${sentences(describeWin(result, par), result.aided && t`I had help.`, closing)}`;
}

export const shareLabel = (state: State): string =>
  myStanding(standingsAtTable(state)) ? t`Share your result` : t`Share`;

export function ShareDialog(): ReactElement {
  const attempt = useSelect((state) => state.attempt);
  const standings = useSelect(standingsAtTable);
  const par = usePar(!!myStanding(standings)?.result.won);
  return (
    <Dialog title={t({ context: 'heading', message: 'Share' })} size="narrow">
      <ShareForm
        contest={contestOf(attempt)}
        query={wayOf(attempt).link(attempt.game)}
        line={lineOf({ ...attempt, par }, standings)}
        excuse={whyNoResult(attempt)}
      />
    </Dialog>
  );
}

/** Cards on which nobody has a result yet need no name, and go at once as an invitation. */
export function ShareAttempt(): ReactElement {
  const app = useApp();
  const attempt = useSelect((state) => state.attempt);
  const standings = useSelect(standingsAtTable);
  const { share, copied, byHand } = useSharing();
  const hasResults = standings.length > 0 || hasEnded(attempt);
  const text = `${lineOf(attempt, [])} ${fullLink(wayOf(attempt).link(attempt.game))}`;
  return (
    <>
      <Button aria-live="polite" onClick={() => (hasResults ? openShare(app) : share(text))}>
        {copied === text ? t`Copied` : t`Share`}
      </Button>
      {byHand}
    </>
  );
}
