import type { ReactElement } from 'react';
import type { StoreApi } from 'zustand/vanilla';
import { CHALLENGE_POINTS } from '../../engine/goals';
import { POINTS } from '../../engine/score';
import { liveRun, type State } from '../../store/state';
import { Arrows } from '../board/Arrows';
import { Flourishes, type Points } from '../board/Flourishes';
import type { Layout } from '../board/layout';
import type { Shown } from '../board/look';
import { useSelect } from '../context';

const { removal, rows } = CHALLENGE_POINTS;
const GOAL_POINTS: Points = { pair: removal, king: removal, rows };

/** The points of a goal are the goal itself, so calm mode keeps them. */
function pointsOf(state: State): Points | undefined {
  const { goal } = liveRun(state);
  if (state.viewer) return undefined;
  return goal?.kind === 'score' ? GOAL_POINTS : goal || state.settings.calm ? undefined : POINTS;
}

/** What is drawn over the cards: the coach's arrows, and the points and flourishes of a move. */
export function Trimmings(props: { source: StoreApi<Shown>; layout: Layout }): ReactElement {
  return (
    <>
      <Arrows {...props} />
      <Flourishes {...props} points={useSelect(pointsOf)} />
    </>
  );
}
