import { t } from '@lingui/core/macro';
import { useMemo, type ReactElement } from 'react';
import type { BestLine } from '../../coach/bestLine';
import { formatMove } from '../../notation/moves';
import { goalOf } from '../../editor/draft';
import type { Entered } from '../../editor/position';
import { formatSolveLink } from '../../editor/text';
import { Button } from '../common/Button';
import { describeLine } from './describeLine';
import { SolutionViewer } from './SolutionViewer';
import { useDraft, useDraftStore } from './useDraft';

interface Props {
  readonly entered: Entered;
  /** The search may still be improving on it. */
  readonly best: BestLine;
  readonly onClose: () => void;
}

/** A line that has been begun is never swapped for a better one unasked. */
export function DraftSolution({ entered, best, onClose }: Props): ReactElement {
  const store = useDraftStore();
  const draft = useDraft((state) => state.draft);
  const following = useDraft((state) => state.following);
  const { moves, step } = following?.step ? following : { moves: best.moves, step: 0 };
  const isBest = useMemo(
    () => moves.map(formatMove).join() === best.moves.map(formatMove).join(),
    [moves, best],
  );
  const { position, suitless } = entered;
  return (
    <SolutionViewer
      start={position}
      moves={moves}
      suitless={suitless}
      summary={isBest ? describeLine(best, entered)[0]! : t`A better solution has been found.`}
      action={!isBest && <Button onClick={() => store.setState({ following: null })}>{t`Start it`}</Button>}
      link={formatSolveLink(draft.game, position, goalOf(draft), suitless.length === 0)}
      step={step}
      onStep={(next) => store.setState({ following: { moves, step: next } })}
      onClose={onClose}
    />
  );
}
