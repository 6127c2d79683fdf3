import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { families } from '../../coach/cardsLeft';
import type { Rules } from '../../engine/rules';
import { printedRank } from '../../text/cards';
import { SketchCard } from '../cards/Sketch';
import styles from './HowToPlay.module.css';

/** The ranks that go together, where each has one partner. */
export function Pairs({ rules }: { rules: Rules }): ReactElement | null {
  const pairs = families(rules).filter((ranks) => ranks.length === 2);
  if (pairs.length === 0) return null;
  return (
    <>
      <h3>{t`The pairs`}</h3>
      <ul className={`felt ${styles.pairs}`}>
        {pairs.map((ranks) => (
          <li key={ranks[0]}>
            <span className="unseen">{ranks.map(printedRank).join(' + ')}</span>
            {ranks.map((rank, at) => (
              <SketchCard key={rank} card={`${rank}${at === 0 ? 's' : 'h'}`} value />
            ))}
          </li>
        ))}
      </ul>
    </>
  );
}
