/** The buttons of the end panel. What has no room there is in the toolbar or the menu. */
import { select, t } from '@lingui/core/macro';
import { isPassed, placeAfter, placeOf, stageAfter, stagesOf, winsAt } from '../../challenges/journey';
import { isLevel, levelAbove } from '../../coach/levels';
import { LAST_STAGE } from '../../notation/link';
import { hasWon } from '../../progress/savedAttempt';
import { stillToWin } from '../../progress/today';
import { settingsFor, stageStars, type Reward } from '../../progress/unlocks';
import { wayOf } from '../../progress/ways';
import { nextPractice } from '../../store/coach/practice';
import { canReview, openReview } from '../../store/coach/review';
import { dealsFor } from '../../store/game/deals';
import { leadingDaily } from '../../store/game/daily';
import { openDaily, openStage } from '../../store/game/links';
import { restart } from '../../store/game/moves';
import { continueAttempt, newDeal, rematch, waitingAttempt } from '../../store/game/open';
import { hasRivals, openShare } from '../../store/rivals/own';
import { currentStats, type App, type State } from '../../store/state';
import { changeSettings, openDialog } from '../../store/update';
import { levelName } from '../../text/games';
import { placeName } from '../../text/journey';
import { toEasyDeal } from '../coach/messages';
import { shareLabel } from '../rivals/ShareAttempt';
import type { Action } from '../screen/MessageView';
import { takeUpLabel } from '../settings/Looks';
import type { End } from './EndPanel';

const MOST_BUTTONS = 3;
const WINS_TO_MOVE_UP = 3;

type Offer = Action | false | null | undefined;

const toToday = (app: App): Action => ({ label: t`Today`, run: () => openDialog(app, 'daily') });

/** One win mends a past day, and then today's are what the player came for. */
function onInToday(app: App, state: State, date: string): Action {
  const [thing] = date === state.today && hasWon(state.attempt) ? stillToWin(state.progress, date) : [];
  if (!thing) return toToday(app);
  return {
    label: select(thing, { goal: 'Today’s goal', puzzle: 'Today’s puzzle', other: 'Today’s deal' }),
    run: () => openDaily(app, leadingDaily(state, thing, date), date),
  };
}

/** To a place that is open and not yet begun, else to the next stage, else to the map, where the journey also ends. */
function onInJourney(app: App, { attempt, progress }: State, stage: number): Action {
  const stars = stageStars(progress);
  const beyond = hasWon(attempt) && isPassed(placeOf(stage), stars) && placeAfter(placeOf(stage));
  if (beyond && winsAt(beyond, stars) === 0)
    return {
      label: beyond === 'sphinx' ? t`On to the Sphinx` : t`On to ${{ place: placeName(beyond) }}`,
      run: () => openStage(app, stagesOf(beyond)[0]!),
    };
  const next = hasWon(attempt) && stage !== LAST_STAGE && stageAfter(stage, stars);
  return next
    ? { label: t`Next stage`, run: () => openStage(app, next) }
    : { label: t`Map`, run: () => openDialog(app, 'journey') };
}

/** Where the attempt's way of playing leads on to, if it has a course of its own. */
function onward(app: App, state: State): Offer {
  const { date, stage, drill } = wayOf(state.attempt);
  if (date) return onInToday(app, state, date);
  if (stage) return onInJourney(app, state, stage);
  const next = nextPractice(app, state.attempt);
  return next && { label: drill ? t`Next drill` : t`Next puzzle`, run: next };
}

/** After a few wins at the chosen level, the next one, until the player has tried it. */
function levelUp(app: App, state: State): Offer {
  const deals = dealsFor(state.settings, state.attempt.game);
  if (!isLevel(deals) || state.attempt.level !== deals || !wayOf(state.attempt).ordinary) return null;
  const { winsByLevel, playedByLevel } = currentStats(state);
  const next = levelAbove(deals);
  if (!next || (winsByLevel[deals] ?? 0) < WINS_TO_MOVE_UP || playedByLevel[next]) return null;
  return {
    label: t`Try ${{ level: levelName(next) }}`,
    run: () => (changeSettings(app, { deals: next }), newDeal(app)),
  };
}

function afterReward(app: App, { looks }: Reward): Action[] {
  const goOn = (): void => app.store.setState({ reward: null });
  if (looks.length === 0) return [{ label: t`Go on`, run: goOn }];
  return [
    { label: takeUpLabel(looks), run: () => (changeSettings(app, settingsFor(looks)), goOn()) },
    { label: t`Not now`, run: goOn },
  ];
}

/** The main one first. */
export function waysOn(app: App, state: State, end: End): Action[] {
  const { attempt, reward } = state;
  const share = { label: t`Share`, run: () => openShare(app) };
  if (reward) return [...afterReward(app, reward), share];
  const waiting = waitingAttempt(state);
  const course = onward(app, state);
  const back = waiting && { label: t`Back to your game`, run: () => continueAttempt(app, waiting.id) };
  const nextDeal = !course && { label: t`Next deal`, run: () => newDeal(app) };
  const review = canReview(state) && { label: t`Review`, run: () => void openReview(app) };
  const among = (...offers: Offer[]): Action[] => offers.filter((offer) => !!offer);

  if (end === 'solved') return among(course, back || nextDeal, !course && toToday(app));
  const again = { label: t`Try again`, run: () => restart(app) };
  const canDoBetter = end !== 'won' && review && attempt.winnable !== false;
  const answer = { ...share, label: shareLabel(state) };
  if (hasRivals(state)) {
    const compare = { label: t`Compare games`, run: () => openDialog(app, 'rivals') };
    const [next] = among(canDoBetter && !attempt.watched && again, back, !wayOf(attempt).counted && course);
    return [answer, compare, next ?? { label: t`Rematch`, run: () => rematch(app) }];
  }
  if (attempt.rematch) return among(answer, canDoBetter ? again : nextDeal, review);
  if (end === 'won') {
    const [main, other] = among(
      course,
      back,
      nextDeal,
      levelUp(app, state),
      !wayOf(attempt).puzzle && review,
    );
    return [main!, share, ...among(other)];
  }
  const ways = among(toEasyDeal(app, state), course, back, nextDeal);
  if (!canDoBetter) return among(...ways, review).slice(0, MOST_BUTTONS);
  return [{ ...review, label: t`Review the losing move` }, again, ways[0]!];
}
