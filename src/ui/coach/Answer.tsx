import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import type { Option, Puzzle } from '../../coach/puzzles/puzzle';
import { cardsOfReason } from '../../coach/reasons/lit';
import type { Move } from '../../engine/moves';
import { theCards } from '../../text/cards';
import { capital } from '../../text/format';
import { describeAdvice } from '../../text/hints';
import { describeCost } from '../../text/reasons';

function moveLabel(move: Move): string {
  if (move.kind === 'remove') return capital(t`Taking ${{ cards: theCards(move.cards, 'object') }}:`);
  return move.kind === 'turn' ? t`Turning the stock:` : t`Redealing:`;
}

/** The verdict on a move in a puzzle, with its reason. `given` if the player asked to be shown it. */
export function Answer({
  puzzle,
  option,
  given,
}: {
  puzzle: Puzzle;
  option: Option;
  given: boolean;
}): ReactElement {
  if (option.verdict === 'unknown') return <p>{t`The solver could not decide that move. Try another.`}</p>;
  if (option.verdict === 'unwinnable') {
    return (
      <>
        <b data-key="blamed">{t`That loses.`}</b>
        <p data-key={cardsOfReason(option.reason).length > 0 ? 'partner' : 'none'}>
          {describeCost(option.reason, option.move)}
        </p>
      </>
    );
  }
  return (
    <>
      <p data-key="better">
        <b>{given ? t`The answer:` : t`Right.`}</b> {describeAdvice(option.move, option.aim)}
      </p>
      <details>
        <summary>{t`Why the other moves lose`}</summary>
        {puzzle.options.map(
          (other, at) =>
            other.verdict === 'unwinnable' && (
              <p key={at}>
                <b>{moveLabel(other.move)}</b> {describeCost(other.reason, other.move)}
              </p>
            ),
        )}
      </details>
    </>
  );
}
