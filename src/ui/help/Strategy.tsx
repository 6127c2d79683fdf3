import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { valueLeavesAlone, wasteCount, type Rules } from '../../engine/rules';
import styles from './Help.module.css';

export function Strategy({ rules }: { rules: Rules }): ReactElement {
  const wastes = wasteCount(rules);
  const redeals = rules.redeals > 0;
  const tips = [
    rules.stock === 'none' &&
      t`Before you begin, find the cards that lie on their own partners. They need one of the other three.`,
    t`Of two possible pairs, prefer the one that uncovers more.`,
    valueLeavesAlone(rules, 13) && t`Take kings from the board at once. They help nothing by staying.`,
    rules.stock === 'open' &&
      t`Look at the stock’s top card before you turn. It may pair with the waste, and turning ends that chance.`,
    t`Mind the last partner of a buried card. If only one is left within reach, spend it on nothing else.`,
    wastes > 1 && t`Pair the wastes with each other when you can. They must be cleared too.`,
    wastes === 1 &&
      (!redeals
        ? t`The waste empties only from the top. Keep partners on the board for the cards that you bury.`
        : rules.stock === 'three'
          ? t`If a pass takes nothing from the waste, the next shows the same cards. Take one to shift all that follow.`
          : t`Plan the later passes. The order never changes, so a card that you let by now will come round again.`),
  ];
  return <ul className={styles.list}>{tips.map((tip) => tip && <li key={tip}>{tip}</li>)}</ul>;
}
