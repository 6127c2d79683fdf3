import { plural, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { blanksOf, isWritten, pilesOf, type Draft } from '../../editor/draft';
import { fillRest, reverseStock } from '../../editor/edit';
import type { DraftFault } from '../../editor/position';
import type { Pasted } from '../../editor/text';
import { editDraft, moveCursor } from '../../store/solve/draft';
import { cardIndex, theCard, theRank } from '../../text/cards';
import { capital } from '../../text/format';
import { describeDeckFault, describeOrder } from '../../text/deckFaults';
import { describeFault } from '../../text/faults';

import { Button } from '../common/Button';
import styles from './SolveScreen.module.css';
import { spotName } from './spots';
import { useDraft, useDraftStore } from './useDraft';

export function pasteFault(pasted: Pasted | null): string | null {
  if (pasted?.kind === 'bad-deck') return describeDeckFault(pasted.fault);
  return pasted?.kind === 'bad-position' ? describeFault(pasted.fault) : null;
}

function draftFault(fault: DraftFault | null): string | null {
  switch (fault?.code) {
    case undefined:
    case 'blank':
      return null;
    case 'too-many':
      return capital(
        t`${{ card: theRank(fault.rank, 'subject') }} is there ${{ count: fault.places.length }} times, and a deck has four. Tap the wrong one.`,
      );
    case 'twice':
      return capital(t`${{ card: theCard(fault.card, 'subject') }} is there twice. Tap the wrong one.`);
    case 'covers-gone':
      return t`The marked card covers one that has gone, so it must have gone too.`;
    case 'setup':
      return describeFault(fault.fault);
  }
}

/** What a paste was understood to say. Nothing in a file shows which way its stock runs, so that is offered. */
function Understood({ draft, pasted }: { readonly draft: Draft; readonly pasted: Pasted }): ReactElement {
  const store = useDraftStore();
  if (pasted.kind !== 'deck') return <p>{t`The position was read.`}</p>;
  const { stockFrom } = pasted.reading;
  const first = draft.cells[pilesOf(draft).board.length];
  return (
    <>
      <p>
        {isWritten(first)
          ? t`The stock begins with ${{ card: cardIndex(first) }}.`
          : t`All 52 cards were read.`}{' '}
        {pasted.reading.turned.map(describeOrder).join(' ')}
      </p>
      {first && (
        <Button onClick={() => editDraft(store, (now) => reverseStock(now, stockFrom), pasted)}>
          {t`Reverse the stock`}
        </Button>
      )}
    </>
  );
}

function Prompt({ draft, cursor }: { readonly draft: Draft; readonly cursor: number }): ReactElement {
  const store = useDraftStore();
  const blanks = blanksOf(draft);
  const { board, stock } = pilesOf(draft);
  if (blanks.length === draft.cells.length && cursor === 0)
    return <p>{t`Tap or type the ranks, row by row from the top. Suits are not needed.`}</p>;
  if (draft.cells[cursor] === 'unseen' && blanks.includes(cursor))
    return (
      <p>
        <b>{t`Which card has turned up?`}</b>
      </p>
    );
  const spot = spotName(draft, cursor);
  const rest = (cell: 'gone' | 'unseen') => (): void => editDraft(store, (now) => fillRest(now, cell));
  return (
    <>
      <p>
        {blanks.includes(cursor)
          ? plural({ count: blanks.length }, { other: `Next: ${spot} (# to go)` })
          : t`Change ${spot}.`}
      </p>
      {blanks.length === 0 ? (
        <Button primary onClick={() => moveCursor(store, null)}>
          {t`Done`}
        </Button>
      ) : (
        blanks[0]! >= board.length && (
          <>
            {stock.length > 0 && <Button onClick={rest('unseen')}>{t`Rest unseen`}</Button>}
            <Button onClick={rest('gone')}>{t`Rest gone`}</Button>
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
  const pasted = useDraft((state) => state.pasted);
  const error = pasteFault(pasted) ?? draftFault(fault);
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
