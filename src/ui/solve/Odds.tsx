import { plural, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { placeOf } from '../../coach/instructions';
import { cardsOf, type Move } from '../../engine/moves';
import { writtenAs } from '../../notation/deck/written';
import { formatMove } from '../../notation/moves';
import { goalOf } from '../../editor/challenge';
import { challengeOf, type Draft } from '../../editor/draft';
import { afterMove, type Entered } from '../../editor/position';
import { editDraft } from '../../store/solve/draft';
import { capital, number, percent } from '../../text/format';
import { Waiting } from './Result';
import styles from './Result.module.css';
import { useAnswer } from '../useAnswer';
import { useDraftStore } from './useDraft';
import { describeStep, placeNames } from './wordSteps';

/** The player waits for this at every move, so a hard position gets fewer orders. */
const WAIT_MS = 4000;

/** While cards are unseen there is no line to give, so the player makes one move at a time. */
export function Odds({ draft, entered }: { readonly draft: Draft; readonly entered: Entered }): ReactElement {
  const store = useDraftStore();
  const asked = useAnswer('moveOdds', entered, WAIT_MS);
  // The list waits for the last order, since its rows would change places under the finger.
  if (!asked.answer || !asked.done)
    return (
      <Waiting
        asked={asked}
        progress={
          asked.answer &&
          t`Trying orders of the unseen cards: ${{ orders: number(asked.answer.orders) }} so far…`
        }
      />
    );

  const { orders, moves } = asked.answer;
  const { position, suitless } = entered;
  const goal = goalOf(challengeOf(draft));
  const title = goal
    ? t`Estimated chances of clearing the board, not of your goal. Tap your move.`
    : t`Estimated chances of winning. Tap your move.`;
  const name = (move: Move): string =>
    move.kind === 'remove'
      ? describeStep(
          [0],
          move.cards.map((card) => writtenAs(suitless, card)),
        )
      : move.kind === 'turn'
        ? t`Turn the stock`
        : t`Redeal`;
  return (
    <div className={`surface ${styles.result}`}>
      <b role="status">{moves.length > 0 ? title : t`No move is left.`}</b>
      <div className={styles.scroll}>
        <ul className={styles.odds}>
          {moves.map(({ move, wins }) => (
            <li key={formatMove(move)}>
              <button onClick={() => editDraft(store, (now) => afterMove(now, entered, move))}>
                <b>{name(move)}</b>
                <small>
                  {move.kind === 'remove' &&
                    capital(placeNames(cardsOf(move).map((card) => placeOf(position, card))))}
                </small>
                <span>{percent(wins / orders)}</span>
              </button>
            </li>
          ))}
        </ul>
        <small>
          {t`How often the game can still be won after each move, in ${plural(orders, { one: '# random order', other: '# random orders' })} of the unseen cards.`}{' '}
          {goal && t`The goal counts once every card is known.`}
        </small>
      </div>
    </div>
  );
}
