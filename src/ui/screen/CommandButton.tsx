import { t } from '@lingui/core/macro';
import type { ComponentProps, MouseEvent, ReactElement } from 'react';
import { i18n } from '../../text/language';
import { COMMANDS, type CommandName } from '../commands';
import { Button } from '../common/Button';
import { useApp, useSelect } from '../context';
import styles from './Toolbar.module.css';

interface Props extends ComponentProps<typeof Button> {
  readonly name: CommandName;
  readonly after?: () => void;
}

/** A click leaves no focus unseen, where a later Enter would act. An assistive tool presses what has focus, and keeps it. */
function dropFocus(event: MouseEvent): void {
  if (event.currentTarget === document.activeElement || event.currentTarget.closest('dialog')) return;
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur();
}

export function CommandButton({ name, after, ...rest }: Props): ReactElement {
  const app = useApp();
  const { label, icon, keys, can, isOn, note, sign, opens, run } = COMMANDS[name];
  const enabled = useSelect((state) => can?.(state) ?? true);
  const on = useSelect((state) => isOn?.(state));
  const noted = useSelect((state) => note?.(state) || undefined);
  const signed = useSelect((state) => noted && sign?.(state));
  function act(): void {
    run?.(app);
    after?.();
  }
  return (
    <Button
      look="tool"
      icon={on === false ? 'muted' : icon}
      title={noted && i18n._(noted)}
      aria-keyshortcuts={keys?.join(' ').replace(/Mod(\S+)/g, 'Control$1 Meta$1')}
      aria-pressed={on}
      aria-haspopup={opens && 'dialog'}
      disabled={!enabled}
      onMouseDown={opens ? undefined : dropFocus}
      onClick={act}
      {...rest}
    >
      <span>{i18n._(label)}</span>
      {signed === 'dot' && <i className={styles.waits} />}
      {signed === 'price' && (
        <small className={styles.price} aria-hidden="true">
          {t({ context: 'toolbar', message: 'costs stars' })}
        </small>
      )}
    </Button>
  );
}
