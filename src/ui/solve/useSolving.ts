import { useMemo } from 'react';
import type { BestLine } from '../../coach/bestLine';
import { goalOf } from '../../editor/challenge';
import { challengeOf } from '../../editor/draft';
import { checkDraft, type DraftFault, type Entered } from '../../editor/position';
import type { Move } from '../../engine/moves';
import { followedFor } from '../../store/solve/solve';
import { useAnswer, type Asked } from '../useAnswer';
import { useDraft } from './useDraft';

export interface Solving {
  readonly entered: Entered | null;
  readonly fault: DraftFault | null;
  /** Nothing is asked while cards are unseen. */
  readonly asked: Asked<'bestLine'>;
  /** Of the solver's lines so far, the one that the player has chosen. */
  readonly best: BestLine | null;
  /** Those of a solution that has been begun, which is never swapped for a better one unasked, or else the best. */
  readonly moves: readonly Move[] | null;
  readonly step: number;
}

/** The draft checked and solved, and the player's place in its solution. */
export function useSolving(): Solving {
  const draft = useDraft((state) => state.draft);
  const lines = useDraft((state) => state.followed);

  // The cursor and the choice of line are left out, so that a tap does not solve the deal again.
  const { game, emptyWaste, challenge, cells, wasteSizes, redealsLeft, redealsTold, removed } = draft;
  const { checked, wanted } = useMemo(() => {
    const told = { game, emptyWaste, challenge, cells, wasteSizes, redealsLeft, redealsTold, removed };
    const entry = { ...told, cursor: null, takesMost: false };
    const result = checkDraft(entry);
    const known = result.ok && result.value.unseen.length === 0;
    return {
      checked: result,
      wanted: known ? { position: result.value.position, goal: goalOf(challengeOf(entry)) } : null,
    };
  }, [game, emptyWaste, challenge, cells, wasteSizes, redealsLeft, redealsTold, removed]);
  const asked = useAnswer('bestLine', wanted);
  const followed = useMemo(
    () => wanted && followedFor(draft, wanted.position, lines),
    [draft, wanted, lines],
  );

  const best = draft.takesMost ? (asked.answer?.most ?? (asked.done ? asked.answer : null)) : asked.answer;
  return {
    entered: checked.ok ? checked.value : null,
    fault: checked.ok ? null : checked.error,
    asked,
    best,
    moves: followed?.moves ?? best?.moves ?? null,
    step: followed?.step ?? 0,
  };
}
