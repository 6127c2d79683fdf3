import type { ReactElement } from 'react';
import { number } from '../../text/format';
import styles from './Header.module.css';

/** Looks like `1,350`, while its text stays `1350` for the scripts that read the figures. */
export function Count({ value }: { value: number }): ReactElement {
  const [first, separator, rest] = number(value).split(/(\D)(.*)/);
  if (!separator) return <>{value}</>;
  return (
    <>
      {first}
      <data className={styles.group} data-separator={separator}>
        {rest!.replace(/\D/g, '')}
      </data>
    </>
  );
}
