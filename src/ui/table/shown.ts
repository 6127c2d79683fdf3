/** What the board shows of the app's state. */
import type { Card } from '../../engine/cards';
import { countingOf } from '../../engine/goals';
import { matches, rowsHeld } from '../../engine/position';
import { freePileCards } from '../../engine/stock';
import type { Run } from '../../play/run';
import { outcomeNow } from '../../progress/attempt';
import { memoised } from '../../progress/values';
import { wayOf } from '../../progress/ways';
import { forkNow } from '../../store/coach/guide';
import { lessonNow } from '../../store/coach/lessons';
import { hintedMove, liveRun, shownRun, type State } from '../../store/state';
import { marksOf, targetsOf, type Shown, type View } from '../board/shown';
import { coachMarks, isAboutHiddenCard } from '../coach/marks';
import { viewOf } from './view';

function marked(state: State, refusing: boolean): Pick<Shown, 'marks' | 'arrows'> {
  const { viewer, event, selected, settings } = state;
  const { position, goal } = liveRun(state);
  const { rules, board } = position;
  const hinted = hintedMove(state);
  const picked = settings.lightPartners ? selected : null;
  const refused = refusing && event?.kind === 'covered' ? event : null;
  const coached = (viewer || (!picked && !refused)) && coachMarks(state);
  const wanted = (!viewer && goal && countingOf(goal).cards) || [];
  if (coached) return { ...coached, marks: new Map([...marksOf(['wanted', wanted]), ...coached.marks]) };
  const inView = picked ? [...board, ...freePileCards(rules, position)] : [];
  const deciding = (!picked && forkNow(state)?.cards) || [];
  // The goal's cards keep their own mark, unless the guide would then have nothing to show.
  const others = deciding.filter((card) => !wanted.includes(card));
  const marks = marksOf(
    ['wanted', wanted],
    ['partner', others.length > 0 ? others : deciding],
    ['lesson', hinted ? [] : targetsOf(lessonNow(state)?.move)],
    ['partner', inView.filter((card): card is Card => !!card && matches(rules, picked!, card))],
    ['refused', refused ? [refused.card] : []],
    ['cover', refused?.covers ?? []],
    ['hint', targetsOf(hinted)],
  );
  return { marks };
}

const rowsOf = memoised(
  ({ position, ahead }: Run): number => Math.max(0, ...[position, ...ahead].flatMap(rowsHeld)) + 1,
);

/** A review lays them open too, when its reason is about a card that they hide. */
export const showsOpenPiles = ({ attempt, viewer }: Pick<State, 'attempt' | 'viewer'>): boolean =>
  !!wayOf(attempt).openPiles || (!!viewer && isAboutHiddenCard(viewer));

/** No pile ever gains a card from the board. A stock that is never turned stays stacked. */
const pileCardsOf = memoised(({ position, ahead }: Run): number =>
  Math.max(
    ...[position, ...ahead].map(({ stock, wastes }) => wastes.length && stock.length + wastes.flat().length),
  ),
);

/** Any card of the board can be picked, and none can go. */
const toPointAt = memoised((view: View): View => ({
  ...view,
  playable: view.board.filter((card) => card !== null),
  removals: [],
}));

/** While `refusing`, the covered card last picked is marked with its covers. */
export function shownOf(state: State, refusing: boolean): Shown {
  const { attempt, viewer, selected } = state;
  const { position, ahead } = shownRun(state);
  const dealId = `${attempt.id} ${ahead.length}`;
  const { start } = attempt.history;
  const [view, rows] = [viewOf(position, showsOpenPiles(state) ? pileCardsOf(start) : 0), rowsOf(start)];
  if (viewer || attempt.solved) return { view, rows, dealId, ...marked(state, false), locked: true };
  if (wayOf(attempt).pointing) return { view: toPointAt(view), rows, dealId, ...marked(state, false) };
  const outcome = outcomeNow(attempt);
  const end = outcome === 'playing' ? undefined : outcome === 'won' ? 'won' : 'lost';
  return { view, rows, dealId, ...marked(state, refusing), selected, end };
}
