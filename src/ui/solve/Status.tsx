import type { ReactElement } from 'react';
import { blanksOf, isWritten, pilesOf, type Draft } from '../../editor/draft';
import { fillRest, reverseStock } from '../../editor/edit';
import type { DraftFault } from '../../editor/position';
import type { Pasted } from '../../editor/text';
import { editDraft, moveCursor } from '../../store/solve/draft';
import { describeDeckFault } from '../../text/deckFaults';
import { describeFault } from '../../text/faults';
import { deckText } from '../../text/en/decks';

import { solveText } from '../../text/en/solve';

import { Button } from '../common/Button';
import { useText } from '../useText';
import styles from './SolveScreen.module.css';
import { spotOf } from './spots';
import { useDraft, useDraftStore } from './useDraft';

export function pasteFault(pasted: Pasted | null): string | null {
  if (pasted?.kind === 'bad-deck') return describeDeckFault(pasted.fault);
  return pasted?.kind === 'bad-position' ? describeFault(pasted.fault) : null;
}

function draftFault(fault: DraftFault | null, t: typeof solveText.status): string | null {
  switch (fault?.code) {
    case undefined:
    case 'blank':
      return null;
    case 'too-many':
      return t.tooMany(fault.rank, fault.places.length);
    case 'twice':
      return t.twice(fault.card);
    case 'covers-gone':
      return t.coversGone;
    case 'setup':
      return describeFault(fault.fault);
  }
}

/** What a paste was understood to say. Nothing in a file shows which way its stock runs, so that is offered. */
function Understood({ draft, pasted }: { readonly draft: Draft; readonly pasted: Pasted }): ReactElement {
  const t = useText(solveText).status;
  const { turned } = useText(deckText);
  const store = useDraftStore();
  if (pasted.kind !== 'deck') return <p>{t.readPosition}</p>;
  const { stockFrom } = pasted.reading;
  const first = draft.cells[pilesOf(draft).board.length];
  return (
    <>
      <p>
        {isWritten(first) ? t.readDeck(first) : t.readBoard}{' '}
        {pasted.reading.turned.map((how) => turned[how]).join(' ')}
      </p>
      {first && (
        <Button onClick={() => editDraft(store, (now) => reverseStock(now, stockFrom), pasted)}>
          {t.reverse}
        </Button>
      )}
    </>
  );
}

function Prompt({ draft, cursor }: { readonly draft: Draft; readonly cursor: number }): ReactElement {
  const t = useText(solveText).status;
  const store = useDraftStore();
  const blanks = blanksOf(draft);
  const { board, stock } = pilesOf(draft);
  if (blanks.length === draft.cells.length && cursor === 0) return <p>{t.first}</p>;
  if (draft.cells[cursor] === 'unseen' && blanks.includes(cursor))
    return (
      <p>
        <b>{t.turnedUp}</b>
      </p>
    );
  const spot = spotOf(draft, cursor);
  const rest = (cell: 'gone' | 'unseen') => (): void => editDraft(store, (now) => fillRest(now, cell));
  return (
    <>
      <p>{blanks.includes(cursor) ? t.next(spot, blanks.length) : t.change(spot)}</p>
      {blanks.length === 0 ? (
        <Button primary onClick={() => moveCursor(store, null)}>
          {t.done}
        </Button>
      ) : (
        blanks[0]! >= board.length && (
          <>
            {stock.length > 0 && <Button onClick={rest('unseen')}>{t.restUnseen}</Button>}
            <Button onClick={rest('gone')}>{t.restGone}</Button>
          </>
        )
      )}
    </>
  );
}

/** One line between the cards and the keys, so that a fault is never out of sight. */
export function Status({
  draft,
  fault,
}: {
  readonly draft: Draft;
  readonly fault: DraftFault | null;
}): ReactElement {
  const t = useText(solveText).status;
  const pasted = useDraft((state) => state.pasted);
  const error = pasteFault(pasted) ?? draftFault(fault, t);
  return (
    <div className={styles.status} role="status">
      {error ? (
        <p className={styles.error}>{error}</p>
      ) : draft.cursor !== null ? (
        <Prompt draft={draft} cursor={draft.cursor} />
      ) : (
        pasted && <Understood draft={draft} pasted={pasted} />
      )}
    </div>
  );
}
