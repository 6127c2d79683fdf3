import { plural, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import type { Odds } from '../../coach/odds';
import type { Rules } from '../../engine/rules';
import { number } from '../../text/format';
import controls from '../common/controls.module.css';
import { useAnswer } from '../useAnswer';
import styles from './OddsLine.module.css';

const RARE = 0.01;

function sentence({ deals, winnable, unknown }: Odds): string {
  if (winnable === 0) return t`No deal tried was found to be winnable.`;
  if (winnable === deals) return t`Every deal tried can be won.`;
  const share = winnable / deals;
  const outOf = share < RARE || share > 1 - RARE ? 1000 : 100;
  // Deals that the solver left undecided may be winnable too.
  const undecided = unknown / deals >= 1 / outOf;
  const count = (undecided ? Math.floor : Math.round)(share * outOf);
  const whole = number(outOf);
  return undecided
    ? plural(count, {
        one: `At least # deal in ${whole} can be won.`,
        other: `At least # deals in ${whole} can be won.`,
      })
    : plural(count, {
        one: `About # deal in ${whole} can be won.`,
        other: `About # deals in ${whole} can be won.`,
      });
}

/** The solver's estimate for these rules, which sharpens as it tries more deals. */
export function OddsLine({ rules }: { rules: Rules }): ReactElement {
  const { answer: odds, done } = useAnswer('odds', rules);

  return (
    <p className={styles.odds} role="status" aria-busy={!done}>
      <b>{odds ? sentence(odds) : done ? t`The odds could not be worked out.` : t`Working out the odds…`}</b>{' '}
      {odds && (
        <span className={controls.soft}>
          {plural(
            { count: odds.deals },
            { one: 'The solver tried # shuffle.', other: 'The solver tried # shuffles.' },
          )}{' '}
          {done &&
            odds.winnable < odds.deals * RARE &&
            t`Winnable deals are very rare here, so finding one can take a while, and may fail.`}
        </span>
      )}
    </p>
  );
}
