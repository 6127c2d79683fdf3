import { t } from '@lingui/core/macro';
import type { ComponentProps, ReactElement } from 'react';
import { costsStars } from '../../store/coach/facts';
import { Button } from '../common/Button';
import { useSelect } from '../context';
import styles from './Review.module.css';

/** A button that gives aid. While that would cost stars, it says so: the attempt at the table's, unless `costs` tells. */
export function AidButton({
  children,
  costs,
  ...rest
}: ComponentProps<typeof Button> & { costs?: boolean }): ReactElement {
  const atTable = useSelect(costsStars);
  return (
    <Button {...rest}>
      <span className={styles.aid}>
        <span>{children}</span> {(costs ?? atTable) && <small>{t`costs stars`}</small>}
      </span>
    </Button>
  );
}
