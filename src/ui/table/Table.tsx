import { useMemo, type ReactElement } from 'react';
import { remove } from '../../engine/moves';
import { outcomeOf } from '../../engine/outcome';
import { cardsInPlay } from '../../engine/position';
import { makeMove, pickCard, turnStock } from '../../store/game/moves';
import { currentStats, shownPosition } from '../../store/state';
import { BoardView } from '../board/BoardView';
import type { Handlers } from '../board/usePointer';
import { useApp, useSelect, useSetting } from '../context';
import { Celebration } from '../end/Celebration';
import { useLook } from '../useLook';
import { useMarks } from './useMarks';

/** The board of the game in the store, or of the line that is being viewed. */
export function Table(): ReactElement {
  const app = useApp();
  const position = useSelect(shownPosition);
  const id = useSelect((state) => state.attempt.id);
  const selected = useSelect((state) => state.selected);
  const viewing = useSelect((state) => state.viewer !== null);
  const wins = useSelect((state) => currentStats(state).wins);
  const calm = useSetting('calm');
  const look = useLook();
  const marks = useMarks();
  const handlers = useMemo(
    (): Handlers => ({
      onPick: (card) => pickCard(app, card),
      onStock: () => turnStock(app),
      onPair: (cards) => makeMove(app, remove(...cards)),
    }),
    [app],
  );
  const outcome = useMemo(() => outcomeOf(position), [position]);
  return (
    <BoardView
      position={position}
      look={look}
      marks={marks}
      selected={selected}
      handlers={viewing ? undefined : handlers}
      over={outcome !== 'playing'}
      points={!calm && !viewing}
      dealId={id}
    >
      {(layout) =>
        outcome === 'won' &&
        !viewing && (
          <Celebration
            layout={layout}
            pack={look.pack}
            bare={cardsInPlay(position).length === 0}
            turn={wins}
          />
        )
      }
    </BoardView>
  );
}
