import type { ReactElement } from 'react';
import { commonText } from '../../text/en/common';
import { useText } from '../useText';
import { Icon } from './Icon';
import styles from './Stars.module.css';

/** Out of three, as large as the text around them. */
export function Stars({ count }: { count: number }): ReactElement {
  const t = useText(commonText);
  return (
    <span className={styles.stars} role="img" aria-label={t.stars(count)}>
      {[0, 1, 2].map((star) => (
        <Icon key={star} name="star" filled={star < count} />
      ))}
    </span>
  );
}
