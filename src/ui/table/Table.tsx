import { useLayoutEffect, useMemo, useState, type ReactElement } from 'react';
import { shallow } from 'zustand/shallow';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { CHALLENGE_POINTS } from '../../engine/goals';
import { POINTS } from '../../engine/score';
import { dragCard, dropCard, pickCard, turnStock } from '../../store/game/moves';
import { liveRun, type App, type State } from '../../store/state';
import { LiveBoard } from '../board/BoardView';
import type { Points } from '../board/Flourishes';
import type { Shown } from '../board/look';
import type { Handlers } from '../board/pointer';
import { useApp, useSelect } from '../context';
import { useLook } from '../useLook';
import { shownOf } from './shown';

const REFUSAL_MS = 900;

function follow({ store }: App, source: StoreApi<Shown>): () => void {
  let refusal: ReturnType<typeof setTimeout> | undefined;
  function show(): void {
    const [was, now] = [source.getState(), shownOf(store.getState(), refusal !== undefined)];
    const same = shallow(was.marks, now.marks) && shallow({ ...was, marks: null }, { ...now, marks: null });
    if (!same) source.setState(now, true);
  }
  show();
  return store.subscribe(({ event }, before) => {
    if (event !== before.event && event?.kind === 'covered') {
      clearTimeout(refusal);
      refusal = setTimeout(() => {
        refusal = undefined;
        show();
      }, REFUSAL_MS);
    }
    show();
  });
}

const { removal, rows } = CHALLENGE_POINTS;
const GOAL_POINTS: Points = { pair: removal, king: removal, rows };

/** The points of a goal are the goal itself, so calm mode keeps them. */
function pointsOf(state: State): Points | undefined {
  const { goal } = liveRun(state);
  if (state.viewer) return undefined;
  return goal?.kind === 'score' ? GOAL_POINTS : goal || state.settings.calm ? undefined : POINTS;
}

/** The board of the game in the store, or of the line that is being viewed. No move renders it. */
export function Table(): ReactElement {
  const app = useApp();
  const [source] = useState(() => createStore(() => shownOf(app.store.getState(), false)));
  useLayoutEffect(() => follow(app, source), [app, source]);
  const handlers = useMemo(
    (): Handlers => ({
      onPick: (card) => pickCard(app, card),
      onStock: (again) => turnStock(app, again),
      onDrag: (card) => dragCard(app, card),
      onDrop: (card, onto) => dropCard(app, card, onto),
    }),
    [app],
  );
  return <LiveBoard source={source} look={useLook()} handlers={handlers} points={useSelect(pointsOf)} />;
}
