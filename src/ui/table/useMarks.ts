import { useEffect, useMemo, useState } from 'react';
import type { Card } from '../../engine/cards';
import { matches } from '../../engine/position';
import { freePileCards } from '../../engine/stock';
import { lessonNow } from '../../store/coach/lessons';
import { hintedMove, shownPosition, type TableEvent } from '../../store/state';
import { marksOf, targetsOf, type Marks } from '../board/look';
import { useSelect, useSetting } from '../context';
import { coachMarks } from '../coach/marks';

const REFUSAL_MS = 900;

/** The covered card last picked and its covers, for a moment. */
function useRefused(): readonly Card[] | undefined {
  const refusal = useSelect((state) => (state.event?.kind === 'covered' ? state.event : null));
  const [expired, setExpired] = useState<TableEvent | null>(null);
  useEffect(() => {
    if (!refusal) return;
    const timer = setTimeout(() => setExpired(refusal), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refusal]);
  return !refusal || refusal === expired ? undefined : [refusal.card, ...refusal.covers];
}

export function useMarks(): Marks {
  const position = useSelect(shownPosition);
  const viewer = useSelect((state) => state.viewer);
  const hinted = useSelect(hintedMove);
  const hint = useSelect((state) => state.hint);
  const lightPartners = useSetting('lightPartners');
  const picked = useSelect((state) => (lightPartners ? state.selected : null));
  const refused = useRefused();
  const lesson = useSelect(lessonNow);

  return useMemo(() => {
    const coached = coachMarks({ viewer, hint });
    if (coached && !picked && !refused) return coached.marks;
    const { rules, board } = position;
    const inView = picked ? [...board, ...freePileCards(rules, position)] : [];
    return marksOf(
      ['lesson', hinted ? [] : targetsOf(lesson?.move)],
      ['partner', inView.filter((card): card is Card => !!card && matches(rules, picked!, card))],
      ['refused', refused?.slice(0, 1) ?? []],
      ['cover', refused?.slice(1) ?? []],
      ['hint', hinted?.kind === 'next' ? [] : targetsOf(hinted)],
    );
  }, [position, lesson, viewer, hinted, hint, picked, refused]);
}
