import { t } from '@lingui/core/macro';
import { useState, type ReactElement } from 'react';
import { dismiss as dismissNotice } from '../../store/page/notices';
import { Button } from '../common/Button';
import { useApp, useSelect } from '../context';
import { gameMessages } from './gameMessages';
import styles from './Messages.module.css';
import type { Message } from './message';
import { describeNotice } from './notices';
import { useWide } from './useWide';

/** One message at a time: the newest. An older one shows again when that has gone. */
export function Messages(): ReactElement {
  const app = useApp();
  const state = useSelect((whole) => whole);
  const wide = useWide();
  const notices = [...state.notices].reverse().map((notice): Message => {
    const close = (): void => dismissNotice(app, notice);
    const [text, label = ''] = describeNotice(notice);
    const { action } = notice;
    const actions = action && [{ label, run: () => (close(), action()) }];
    return { id: notice, text, actions, dismiss: { label: t`Dismiss`, run: close } };
  });
  const messages = [...notices, ...gameMessages(app, state, wide)];
  const ids = messages.map(({ id }) => id);

  const [memory, remember] = useState<{ order: unknown[]; dismissed: unknown[] }>({
    order: [],
    dismissed: [],
  });
  const stays = (id: unknown): boolean => ids.includes(id);
  const order = [...ids.filter((id) => !memory.order.includes(id)), ...memory.order.filter(stays)];
  const dismissed = memory.dismissed.filter(stays);
  if (order.length !== memory.order.length || order[0] !== memory.order[0]) remember({ order, dismissed });

  const open = order.filter((id) => !dismissed.includes(id)).map((id) => messages[ids.indexOf(id)]!);
  const message = open.find(({ modest }) => !modest) ?? open[0];
  const dismiss = message?.dismiss ?? {
    label: t`Dismiss`,
    run: () => remember({ order, dismissed: [...dismissed, message?.id] }),
  };

  return (
    <div className={styles.strip} role="status">
      {message && (
        <div key={message.text} className={styles.message}>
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
      )}
    </div>
  );
}
