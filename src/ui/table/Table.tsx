import { useLayoutEffect, useMemo, useState, type ReactElement } from 'react';
import { shallow } from 'zustand/shallow';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { dragCard, dropCard, pickCard, turnStock } from '../../store/game/moves';
import type { App } from '../../store/state';
import { LiveBoard } from '../board/LiveBoard';
import type { Shown } from '../board/shown';
import type { Handlers } from '../board/pointer';
import { useApp } from '../context';
import { useLook } from '../useLook';
import { shownOf } from './shown';
import type { Trimmings as LateTrimmings } from './Trimmings';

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

/** The board of the game in the store, or of the line that is being viewed. No move renders it. */
export function Table({ Trimmings }: { Trimmings?: typeof LateTrimmings }): ReactElement {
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
  return (
    <LiveBoard source={source} look={useLook()} handlers={handlers}>
      {(layout) => Trimmings && <Trimmings source={source} layout={layout} />}
    </LiveBoard>
  );
}
