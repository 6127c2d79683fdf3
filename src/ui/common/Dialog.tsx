import { t } from '@lingui/core/macro';
import { useEffectEvent, useId, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { openDialog } from '../../store/update';
import { useApp } from '../context';
import { Button } from './Button';
import styles from './Dialog.module.css';
import { useBack } from './useBack';

interface Props {
  readonly title: string;
  /** Called for the close button, Escape, Back and a tap outside. By default it returns to the table. */
  readonly onClose?: () => void;
  /** `full` is a whole screen of felt, whose body does not scroll and is its child's to lay out. */
  readonly size?: 'narrow' | 'wide' | 'full';
  /** Beside the close button. */
  readonly actions?: ReactNode;
  /** Stays in view under the body. */
  readonly footer?: ReactNode;
  readonly children: ReactNode;
}

/** Open for as long as it is rendered. On a phone it is a sheet at the foot of the screen. */
export function Dialog({ title, size, actions, footer, children, ...props }: Props): ReactElement {
  const app = useApp();
  const { onClose = () => openDialog(app, null) } = props;
  const id = useId();
  const element = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const close = useEffectEvent(onClose);
  useBack(onClose);

  useLayoutEffect(() => {
    const dialog = element.current!;
    // The press counts as well as the click: a selection that is dragged out of a field ends on the backdrop too.
    let pressedOutside = false;
    dialog.onpointerdown = ({ target }): void => void (pressedOutside = target === dialog);
    dialog.onclick = ({ target }): void => void (target === dialog && pressedOutside && close());
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    return () => {
      dialog.close();
      // React restores its own idea of focus as it commits, so wait for that.
      queueMicrotask(() => document.activeElement === document.body && opener?.focus());
    };
  }, []);
  useLayoutEffect(() => heading.current!.focus(), [title]);

  const full = size === 'full';
  return (
    <dialog
      ref={element}
      className={`${full ? 'felt' : 'surface'} ${styles.dialog}`}
      data-size={size}
      aria-labelledby={id}
      onCancel={(event) => {
        if (event.target !== element.current) return;
        event.preventDefault();
        onClose();
      }}
      onClose={({ target }) => target === element.current && !element.current.open && onClose()}
    >
      <header>
        <h2 ref={heading} id={id} tabIndex={-1}>
          {title}
        </h2>
        {actions}
        <Button look="quiet" icon="close" aria-label={t`Close`} onClick={onClose} />
      </header>
      {full ? (
        <div className={styles.whole}>{children}</div>
      ) : (
        <div key={title} className={styles.body} role="region" aria-labelledby={id} tabIndex={0}>
          {children}
        </div>
      )}
      {footer && <footer>{footer}</footer>}
    </dialog>
  );
}
