import type { ReactElement } from 'react';
import { placeOf } from '../../coach/instructions';
import { cardsOf, type Move } from '../../engine/moves';
import { writtenAs } from '../../notation/deck/written';
import { formatMove } from '../../notation/moves';
import { goalOf, type Draft } from '../../editor/draft';
import { afterMove, type Entered } from '../../editor/position';
import { editDraft } from '../../store/solve/draft';
import { formatText } from '../../text/en/format';
import { solutionText } from '../../text/en/solution';
import { solveText } from '../../text/en/solve';
import { useText } from '../useText';
import { Waiting } from './Result';
import styles from './Result.module.css';
import { useAnswer } from '../useAnswer';
import { useDraftStore } from './useDraft';

/** The player waits for this at every move, so a hard position gets fewer orders. */
const WAIT_MS = 4000;

/** While cards are unseen there is no line to give, so the player makes one move at a time. */
export function Odds({ draft, entered }: { readonly draft: Draft; readonly entered: Entered }): ReactElement {
  const t = useText(solveText).odds;
  const { step, places } = useText(solutionText);
  const { percent } = useText(formatText);
  const store = useDraftStore();
  const asked = useAnswer('moveOdds', entered, WAIT_MS);
  // The list waits for the last order, since its rows would change places under the finger.
  if (!asked.answer || !asked.done)
    return <Waiting asked={asked} progress={asked.answer && t.trying(asked.answer.orders)} />;

  const { orders, moves } = asked.answer;
  const { position, suitless } = entered;
  const name = (move: Move): string =>
    move.kind === 'remove'
      ? step(
          [0],
          move.cards.map((card) => writtenAs(suitless, card)),
        )
      : t[move.kind];
  return (
    <div className={`surface ${styles.result}`}>
      <b role="status">{moves.length > 0 ? t.title : t.none}</b>
      <div className={styles.scroll}>
        <ul className={styles.odds}>
          {moves.map(({ move, wins }) => (
            <li key={formatMove(move)}>
              <button onClick={() => editDraft(store, (now) => afterMove(now, entered, move))}>
                <b>{name(move)}</b>
                <small>
                  {move.kind === 'remove' && places(cardsOf(move).map((card) => placeOf(position, card)))}
                </small>
                <span>{percent(wins / orders)}</span>
              </button>
            </li>
          ))}
        </ul>
        <small>
          {t.method(orders)} {goalOf(draft) && t.goalWaits}
        </small>
      </div>
    </div>
  );
}
