import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { dismiss as dismissNotice } from '../../store/page/notices';
import type { App, Notice } from '../../store/state';
import { Button } from '../common/Button';
import { useApp, useSelect } from '../context';
import styles from './Messages.module.css';

export interface Action {
  readonly label: string;
  /** Its price, under the label. */
  readonly note?: string;
  /** It may give a promise of its end. */
  run(): unknown;
}

export interface Message {
  /** The same for as long as it is the same message. */
  readonly id: unknown;
  readonly text: string;
  readonly action?: Action;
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
  const { action: act } = notice;
  const action = act && { label, run: () => (close(), act()) };
  return { id: notice, text, action, dismiss: { label: t`Dismiss`, run: close } };
}

export function MessageView({ message, dismiss }: { message: Message; dismiss: Action }): ReactElement {
  const { text, action } = message;
  return (
    <div className={styles.message} data-arrows={action && ''}>
      <p>{text}</p>
      {action && (
        <button type="button" className={styles.action} onClick={action.run}>
          <span>{action.label}</span> {action.note && <small>{action.note}</small>}
        </button>
      )}
      <Button
        look="quiet"
        icon="close"
        aria-label={dismiss.label}
        title={dismiss.label}
        onClick={dismiss.run}
      />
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
