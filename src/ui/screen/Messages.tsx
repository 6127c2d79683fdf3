import { t } from '@lingui/core/macro';
import { useState, type ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { isCoaching, type App, type State } from '../../store/state';
import { useWide } from '../common/useMedia';
import { useApp, useSelect } from '../context';
import { gameMessages } from './gameMessages';
import { MessageView, noticeMessage, type Message } from './MessageView';
import { describeNotice } from './notices';

const messagesOf = (app: App, state: State, wide: boolean): Message[] => [
  ...[...state.notices].reverse().map((notice) => ({
    ...noticeMessage(app, notice, describeNotice(notice)),
    // It must not hide the hint that was asked for, which says itself that it is not sure.
    modest: notice.code === 'no-solver' && isCoaching(state),
  })),
  ...gameMessages(app, state, wide),
];

/** All of a message that can be seen to change. */
const partsOf = ({ id, text, action }: Message): unknown[] => [id, text, action?.label, action?.note];

/** One message at a time: the newest. An older one shows again when that has gone. */
export function Messages(): ReactElement | undefined {
  const app = useApp();
  const wide = useWide();
  useSelect(useShallow((state) => messagesOf(app, state, wide).flatMap(partsOf)));
  const messages = messagesOf(app, app.store.getState(), wide);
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

  return message && <MessageView key={message.text} message={message} dismiss={dismiss} />;
}
