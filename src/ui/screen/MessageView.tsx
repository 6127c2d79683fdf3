import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { dismiss as dismissNotice } from '../../store/page/notices';
import type { App, Notice } from '../../store/state';
import { Button } from '../common/Button';
import { useApp, useSelect } from '../context';
import styles from './Messages.module.css';

export interface Action {
  readonly label: string;
  /** Its accessible name, where the label is short for it. */
  readonly name?: string;
  run(): void;
}

export interface Message {
  /** The same for as long as it is the same message. */
  readonly id: unknown;
  readonly text: string;
  readonly actions?: readonly Action[];
  /** It yields to any other, however new it is. */
  readonly modest?: boolean;
  /** What its dismissal does besides hiding it. */
  readonly dismiss?: Action;
}

export function noticeMessage(
  app: App,
  notice: Notice,
  [text, label = '']: [string, string?],
): Required<Pick<Message, 'dismiss'>> & Message {
  const close = (): void => dismissNotice(app, notice);
  const { action } = notice;
  const actions = action && [{ label, run: () => (close(), action()) }];
  return { id: notice, text, actions, dismiss: { label: t`Dismiss`, run: close } };
}

export function MessageView({ message, dismiss }: { message: Message; dismiss: Action }): ReactElement {
  return (
    <div className={styles.message} data-actions={message.actions?.length}>
      <p>{message.text}</p>
      <div className={styles.actions} data-arrows={message.actions?.length ? '' : undefined}>
        {message.actions?.map(({ label, name, run }) => (
          <Button key={label} look="quiet" aria-label={name} onClick={run}>
            {label}
          </Button>
        ))}
        <Button
          look="quiet"
          icon="close"
          aria-label={dismiss.label}
          title={dismiss.label}
          onClick={dismiss.run}
        />
      </div>
    </div>
  );
}

export const describeLoadFailure = (): [text: string, label: string] => [
  t`That part of the game could not be loaded. Check the connection.`,
  t`Try again`,
];

/** The other messages load late, so this one has to stand without them. */
export function LoadFailureMessage(): ReactElement | undefined {
  const app = useApp();
  const notice = useSelect(({ notices }) => notices.find(({ code }) => code === 'load-failed'));
  const message = notice && noticeMessage(app, notice, describeLoadFailure());
  return message && <MessageView message={message} dismiss={message.dismiss} />;
}
