import { useLayoutEffect, useRef, type ComponentType, type ReactElement } from 'react';
import { openDialog } from '../../store/overlay';
import type { DialogName } from '../../store/state';
import { Button } from '../chrome/Button';
import { useApp } from '../context';
import styles from './Dialogs.module.css';
import { ThisDeal } from './ThisDeal';

const DIALOGS: Partial<Record<DialogName, [title: string, body: ComponentType]>> = {
  deal: ['This deal', ThisDeal],
};

/** One element for all of them, so that focus returns to the first opener however many follow each other. */
export function Dialogs({ name }: { name: DialogName }): ReactElement {
  const app = useApp();
  const element = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);

  useLayoutEffect(() => {
    const dialog = element.current!;
    const opener = document.activeElement as HTMLElement | null;
    // The press counts as well as the click: a selection that is dragged out of a field ends on the backdrop too.
    let pressedOutside = false;
    dialog.onpointerdown = ({ target }): void => {
      pressedOutside = target === dialog;
    };
    dialog.onclick = ({ target }): void => {
      if (target === dialog && pressedOutside) openDialog(app, null);
    };
    dialog.showModal();
    return () => {
      dialog.close();
      // React restores its own idea of focus as it commits, so wait for that.
      queueMicrotask(() => document.activeElement === document.body && opener?.focus());
    };
  }, [app]);
  useLayoutEffect(() => heading.current!.focus(), [name]);

  const [title, Body] = DIALOGS[name]!;
  return (
    <dialog
      ref={element}
      className={`surface ${styles.dialog}`}
      aria-labelledby="dialog-title"
      onClose={({ currentTarget }) => currentTarget.open || openDialog(app, null)}
      onCancel={({ target }) => target === element.current && openDialog(app, null)}
    >
      <header>
        <h2 ref={heading} id="dialog-title" tabIndex={-1}>
          {title}
        </h2>
        <Button look="quiet" icon="close" aria-label="Close" onClick={() => openDialog(app, null)} />
      </header>
      <div key={name} className={styles.body} role="region" aria-labelledby="dialog-title" tabIndex={0}>
        <Body />
      </div>
    </dialog>
  );
}
