import type { ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import type { StoreApi } from 'zustand/vanilla';
import { countingOf } from '../../engine/goals';
import { POINTS } from '../../engine/score';
import { liveRun, type State } from '../../store/state';
import { Arrows } from '../board/Arrows';
import { Flourishes, type Points } from '../board/Flourishes';
import type { Layout } from '../board/layout';
import type { Shown } from '../board/shown';
import { useSelect } from '../context';

/** The points of a goal are the goal itself, so calm mode keeps them. */
function pointsOf(state: State): Points | undefined {
  const { goal } = liveRun(state);
  if (state.viewer) return undefined;
  if (!goal) return state.settings.calm ? undefined : POINTS;
  const { points } = countingOf(goal);
  return points && { pair: points.removal, king: points.removal, rows: points.rows };
}

/** What is drawn over the cards: the coach's arrows, and the points and flourishes of a move. */
export function Trimmings(props: { source: StoreApi<Shown>; layout: Layout }): ReactElement {
  return (
    <>
      <Arrows {...props} />
      <Flourishes {...props} points={useSelect(useShallow(pointsOf))} />
    </>
  );
}
