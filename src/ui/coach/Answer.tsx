import type { ReactElement } from 'react';
import type { Option, Puzzle } from '../../coach/puzzles/puzzle';
import { cardsOfReason } from '../../coach/reasons/lit';
import { hintText } from '../../text/en/hint';
import { puzzleText } from '../../text/en/puzzles';
import { reasonText } from '../../text/en/reasons';
import { useText } from '../useText';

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
  const [t, reasons, hints] = [useText(puzzleText), useText(reasonText), useText(hintText)];
  if (option.verdict === 'unknown') return <p>{t.unsure}</p>;
  if (option.verdict === 'unwinnable') {
    return (
      <>
        <b data-key="blamed">{t.wrong}</b>
        <p data-key={cardsOfReason(option.reason).length > 0 ? 'partner' : 'none'}>
          {reasons.cost(option.reason, option.move)}
        </p>
      </>
    );
  }
  return (
    <>
      <p data-key="better">
        <b>{given ? t.answer : t.right}</b> {hints.advice(option.move, option.aim)}
      </p>
      <details>
        <summary>{t.whyNot}</summary>
        {puzzle.options.map(
          (other, at) =>
            other.verdict === 'unwinnable' && (
              <p key={at}>
                <b>{t.move(other.move)}</b> {reasons.cost(other.reason, other.move)}
              </p>
            ),
        )}
      </details>
    </>
  );
}
