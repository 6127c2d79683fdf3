import type { CSSProperties, ReactElement } from 'react';
import { stockMove } from '../../engine/moves';
import type { Position } from '../../engine/position';
import { counted } from '../../text/words';
import { Icon } from '../chrome/Icon';
import type { Mark } from './CardView';
import type { Layout, Point } from './layout';
import styles from './Table.module.css';

interface Props {
  readonly position: Position;
  readonly layout: Layout;
  readonly mark: Mark | undefined;
  readonly locked: boolean;
}

const at = ({ x, y }: Point): CSSProperties => ({ transform: `translate(${x}px, ${y}px)` });

const redealsText = (left: number): string =>
  left === Infinity ? 'Endless redeals' : left === 0 ? 'Last pass' : `${counted(left, 'redeal')} left`;

/** What lies under and around the stock and the waste. The cards themselves are drawn with all the others. */
export function Piles({ position, layout, mark, locked }: Props): ReactElement {
  const { rules, stock, redealsLeft } = position;
  const turns = rules.stock !== 'refill';
  const action = stockMove(position)?.kind;
  const far = rules.stock === 'open' ? layout.stockTop : layout.stock;
  const tray = {
    ...at({ x: Math.min(layout.stock.x, far.x), y: Math.min(layout.stock.y, far.y) }),
    width: layout.cardWidth + Math.abs(far.x - layout.stock.x),
    height: layout.cardHeight + Math.abs(far.y - layout.stock.y),
  };
  const cards = stock.length > 0 ? counted(stock.length, 'card') : 'empty';
  const count = stock.length > 0 && <span className={styles.count}>{stock.length}</span>;
  const faceDown = stock.length - (rules.stock === 'open' ? 1 : 0);

  return (
    <>
      <div className={styles.tray} style={tray} aria-hidden="true">
        <span className={styles.caption}>{turns ? redealsText(redealsLeft) : 'Stock'}</span>
      </div>
      {turns && (
        <div className={styles.waste} style={at(layout.waste)} aria-hidden="true">
          <span className={styles.caption}>Waste</span>
        </div>
      )}
      {turns ? (
        <button
          className={styles.stock}
          style={at(layout.stock)}
          data-target="stock"
          data-mark={mark}
          data-hint={mark === 'hint' ? '' : undefined}
          aria-label={`${action === 'redeal' ? 'Redeal' : `Turn stock, ${cards}`}, ${redealsText(redealsLeft).toLowerCase()}`}
          aria-disabled={!action || locked || undefined}
        >
          {action && faceDown <= 0 && (
            <span className={styles.action}>
              <Icon name={action} />
              {action === 'redeal' ? 'Redeal' : 'Turn'}
            </span>
          )}
          {count}
        </button>
      ) : (
        <div className={styles.stock} style={at(layout.stock)} role="img" aria-label={`Stock, ${cards}`}>
          {count}
        </div>
      )}
    </>
  );
}
