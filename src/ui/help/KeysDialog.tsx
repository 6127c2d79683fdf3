import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { i18n } from '../../text/language';
import { COMMANDS } from '../commands';
import { Dialog } from '../common/Dialog';
import styles from './Help.module.css';

function keyName(key: string): string {
  const names: Record<string, string> = {
    ' ': t({ context: 'key', message: 'Space' }),
    Enter: t({ context: 'key', message: 'Enter' }),
    Escape: t({ context: 'key', message: 'Esc' }),
    Mod: /Mac|iP/.test(navigator.userAgent) ? '⌘' : t({ context: 'key', message: 'Ctrl' }),
    Shift: '⇧',
    ArrowLeft: '←',
    ArrowRight: '→',
    ArrowUp: '↑',
    ArrowDown: '↓',
  };
  return key.replace(/[^+]+/g, (part) => names[part] ?? part);
}

function Keys({ inReview }: { inReview: boolean }): ReactElement {
  const listed = Object.values(COMMANDS).filter(({ keys, only }) => keys && (only === 'review') === inReview);
  return (
    <dl className={styles.pairs}>
      {listed.map(({ keys, label, help = label }) => (
        <div key={help.id}>
          <dt>
            {keys!.map((key) => (
              <kbd key={key}>{keyName(key)}</kbd>
            ))}
          </dt>
          <dd>{i18n._(help)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function KeyList(): ReactElement {
  return (
    <>
      <Keys inReview={false} />
      <p>{t`The letter keys can be turned off in Settings.`}</p>
      <h3>{t({ context: 'heading', message: 'Review' })}</h3>
      <Keys inReview />
    </>
  );
}

export function KeysDialog(): ReactElement {
  return (
    <Dialog title={t`Keys`} size="narrow">
      <KeyList />
    </Dialog>
  );
}
