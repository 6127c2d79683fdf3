import type { ReactElement } from 'react';
import styles from './Help.module.css';

const KEYS = [
  ['Space', 'Turn the stock, or redeal'],
  ['← →', 'Go round the free cards and the stock'],
  ['↑ ↓', 'Go to the nearest one above or below'],
  ['Enter', 'Pick the card, or press the button'],
  ['Esc', 'Put the picked card down'],
  ['U', 'Undo'],
  ['R', 'Redo'],
  ['H', 'Hint'],
  ['N', 'New deal'],
  ['M', 'Sound on or off'],
  ['?', 'This list'],
];

export function Keys(): ReactElement {
  return (
    <>
      <dl className={styles.pairs}>
        {KEYS.map(([key, action]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <p>
        In a review, ← and → step, Space plays or pauses, and Esc closes. The letter keys can be turned off in
        Settings.
      </p>
    </>
  );
}
