import { plural } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { Icon } from './Icon';
import styles from './Stars.module.css';

/** Out of three, as large as the text around them. */
export function Stars({ count }: { count: number }): ReactElement {
  return (
    <span
      className={styles.stars}
      role="img"
      aria-label={plural(count, { one: '# star of 3', other: '# stars of 3' })}
    >
      {[0, 1, 2].map((star) => (
        <Icon key={star} name="star" filled={star < count} />
      ))}
    </span>
  );
}
