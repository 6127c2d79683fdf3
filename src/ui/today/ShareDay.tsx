/** A date's stars in a line, with a link to the deal that was played and the result on it. */
import { t } from '@lingui/core/macro';
import { useLayoutEffect, useMemo, type ReactElement } from 'react';
import { dailyDeal, easyDeal } from '../../challenges/daily';
import { DEFAULT_GAME, type GameId } from '../../engine/games';
import { deal } from '../../engine/position';
import { numberedDeck } from '../../engine/shuffle';
import { runOn } from '../../play/run';
import type { Progress } from '../../progress/progress';
import type { DailyThing } from '../../progress/records/days';
import type { Contest } from '../../progress/rivals/results';
import { myStanding, standingsOn } from '../../progress/rivals/standings';
import { THE_THREE, dailySource, dailyStreak, starsOfDaily } from '../../progress/today';
import { wayOf } from '../../progress/ways';
import { leadingDaily } from '../../store/game/daily';
import { keepId, keepResults } from '../../store/rivals/own';
import { date as formatDate, dots, starSigns } from '../../text/format';
import { useApp, useSelect } from '../context';
import { ShareForm } from '../rivals/ShareForm';
import { OTHER_GAMES } from './Dailies';
import { dailyName, streakName } from './words';

/** Stars only: it gives away no card, no move and no goal. */
function resultsLine(progress: Progress, date: string, today: string): string {
  const stars = (thing: DailyThing): number => starsOfDaily(progress, thing, date);
  const results = [...THE_THREE, ...OTHER_GAMES.filter(stars)].map(
    (thing) => `${dailyName(thing)} ${starSigns(stars(thing))}`,
  );
  const streak = date === today ? dailyStreak(progress, today) : 0;
  return dots(
    t`Pyramid Solitaire`,
    formatDate(date, { dateStyle: 'medium' }),
    ...results,
    streak > 1 && streakName(streak),
  );
}

interface DayDeal extends Contest {
  readonly query: string;
}

function dayDeal(daily: GameId | 'easy', date: string, number: number): DayDeal {
  const { game, source } = dailySource(daily, date);
  return { game, start: runOn(deal(game.rules, numberedDeck(number))), query: wayOf({ source }).link(game) };
}

/** The date's own deal comes first, then its easy one if it has one, then the other games'. */
function dealsOf(date: string): DayDeal[] {
  const easy = easyDeal(date);
  const [main, ...others] = [DEFAULT_GAME, ...OTHER_GAMES].map((id) =>
    dayDeal(id, date, dailyDeal(id, date)),
  );
  return [main!, easy === null ? main! : dayDeal('easy', date, easy), ...others];
}

export function ShareDay({ date }: { date: string }): ReactElement {
  const app = useApp();
  const deals = useMemo(() => dealsOf(date), [date]);
  useLayoutEffect(() => {
    for (const each of deals) keepResults(app, each);
    keepId(app);
  }, [app, deals]);
  const played = useSelect((state) => {
    const mine = deals.map((each) => myStanding(standingsOn(state.progress, each))?.result);
    const leading = deals[leadingDaily(state, DEFAULT_GAME, date) === 'easy' ? 1 : 0]!;
    return deals.find((_, at) => mine[at]?.won) ?? deals.find((_, at) => mine[at]) ?? leading;
  });
  const line = useSelect(({ progress, today }) => resultsLine(progress, date, today));
  return <ShareForm contest={played} query={played.query} line={line} />;
}
