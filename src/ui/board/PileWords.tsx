/** The words on and under the piles, whether they are stacked or fanned. */
import { plural, t } from '@lingui/core/macro';
import type { CSSProperties, ReactElement } from 'react';
import { useFirstFrame } from '../common/firstFrame';
import { Icon } from '../common/Icon';
import styles from './Piles.module.css';
import type { View } from './shown';

interface Props {
  readonly view: View;
  readonly style?: CSSProperties;
}

const redealsCaption = (left: number): string =>
  left === Infinity
    ? t`Endless redeals`
    : plural(left, { 0: 'Last pass', one: '# redeal left', other: '# redeals left' });

export function StockAction({ action }: { action: 'turn' | 'redeal' }): ReactElement {
  return (
    <span className={styles.action}>
      <Icon name={action} />
      {action === 'turn'
        ? t({ context: 'on or under a pile', message: 'Turn' })
        : t({ context: 'on or under a pile', message: 'Redeal' })}
    </span>
  );
}

export function StockCaption({ view, style }: Props): ReactElement {
  const isFirstFrame = useFirstFrame();
  return (
    <p className={styles.caption} style={style}>
      <b>{t({ context: 'on or under a pile', message: 'Stock' })}</b>
      {view.wastes.length > 0 && <span>{isFirstFrame ? '\u00a0' : redealsCaption(view.redealsLeft)}</span>}
    </p>
  );
}

export function WasteCaption({ view, style }: Props): ReactElement {
  return (
    <p className={styles.caption} style={style}>
      <b>
        {view.wastes.length > 1
          ? t({ context: 'on or under a pile', message: 'Wastes' })
          : t({ context: 'on or under a pile', message: 'Waste' })}
      </b>
    </p>
  );
}
