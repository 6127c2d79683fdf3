import { useEffect, useMemo, useState } from 'react';
import type { Card } from '../../engine/cards';
import { cardsOf, type Move } from '../../engine/moves';
import { matches } from '../../engine/position';
import { simpleCause } from '../../coach/cause';
import { hintedMove, shownPosition, type TableEvent, type Viewer } from '../../store/state';
import { useSelect, useSetting } from '../context';
import type { Mark } from './CardView';

export type Marks = ReadonlyMap<Card | 'stock', Mark>;

const REFUSAL_MS = 900;

const targetsOf = (move: Move | null | undefined): readonly (Card | 'stock')[] =>
  !move ? [] : move.kind === 'remove' ? cardsOf(move) : ['stock'];

function viewerMarks({ kind, history, finding }: Viewer): [Mark, readonly (Card | 'stock')[]][] {
  const next = history.steps[history.cursor]?.move;
  if (kind === 'solution') return [['better', targetsOf(next)]];
  if (finding?.kind === 'move' && finding.index === history.cursor) {
    return [
      ['better', targetsOf(finding.better[0])],
      ['blamed', targetsOf(next)],
    ];
  }
  const cause = finding?.kind === 'never' ? simpleCause(history.start) : null;
  return cause
    ? [
        ['blamed', cause.partners],
        ['better', [cause.card]],
      ]
    : [];
}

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
  const lightPartners = useSetting('lightPartners');
  const picked = useSelect((state) => (lightPartners ? state.selected : null));
  const refused = useRefused();

  return useMemo(() => {
    const {
      rules,
      board,
      stock,
      wastes: [waste = []],
    } = position;
    const inView = [...board, waste.at(-1), rules.stock === 'open' ? stock[0] : null];
    const groups: ReturnType<typeof viewerMarks> = viewer
      ? viewerMarks(viewer)
      : [
          [
            'partner',
            inView.filter((card): card is Card => !!card && !!picked && matches(rules, picked, card)),
          ],
          ['refused', refused?.slice(0, 1) ?? []],
          ['cover', refused?.slice(1) ?? []],
          ['hint', targetsOf(hinted)],
        ];
    return new Map(groups.flatMap(([mark, targets]) => targets.map((target) => [target, mark] as const)));
  }, [position, viewer, hinted, picked, refused]);
}
