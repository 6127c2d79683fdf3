import type { ReactElement } from 'react';
import type { Odds } from '../../coach/odds';
import type { Rules } from '../../engine/rules';
import { pickerText } from '../../text/en/picker';
import controls from '../common/controls.module.css';
import { useAnswer } from '../useAnswer';
import { useText } from '../useText';
import styles from './GamePicker.module.css';

const RARE = 0.01;

function sentence({ deals, winnable, unknown }: Odds, t: typeof pickerText.odds): string {
  if (winnable === 0) return t.none;
  if (winnable === deals) return t.all;
  const share = winnable / deals;
  const outOf = share < RARE || share > 1 - RARE ? 1000 : 100;
  // Deals that the solver left undecided may be winnable too.
  const undecided = unknown / deals >= 1 / outOf;
  return undecided ? t.atLeast(Math.floor(share * outOf), outOf) : t.about(Math.round(share * outOf), outOf);
}

/** The solver's estimate for these rules, which sharpens as it tries more deals. */
export function OddsLine({ rules }: { rules: Rules }): ReactElement {
  const t = useText(pickerText).odds;
  const { answer: odds, done } = useAnswer('odds', rules);

  return (
    <p className={styles.odds} role="status" aria-busy={!done}>
      <b>{odds ? sentence(odds, t) : done ? t.failed : t.working}</b>{' '}
      {odds && (
        <span className={controls.soft}>
          {t.tried(odds.deals)} {done && odds.winnable < odds.deals * RARE && t.rare}
        </span>
      )}
    </p>
  );
}
