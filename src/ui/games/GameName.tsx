import type { ReactElement } from 'react';
import styles from './GameName.module.css';

/** Japanese has no spaces and may break anywhere, so a name is kept whole but for the gap before "Pyramid". */
export function GameName({ name }: { name: string }): ReactElement {
  const [first, second] = name.split(/(?=ピラミッド)/);
  // The key renews the element, whose text a browser's translation may have swapped.
  return (
    <span key={name} className={styles.name}>
      {first}
      {second && <wbr />}
      {second}
    </span>
  );
}
