import type { ComponentProps, ReactElement } from 'react';
import styles from './Button.module.css';
import { Icon, type IconName } from './Icon';

interface Props extends Omit<ComponentProps<'button'>, 'className'> {
  readonly icon?: IconName;
  readonly primary?: boolean;
  /** `tool`: the label under the icon. `quiet`: no outline. `danger`: it destroys something. */
  readonly look?: 'tool' | 'quiet' | 'danger';
}

/** A disabled one keeps its focus, so that undoing to the start does not throw a keyboard player out. */
export function Button({ icon, primary, look, disabled, onClick, children, ...rest }: Props): ReactElement {
  return (
    <button
      type="button"
      className={styles.button}
      data-look={primary ? 'primary' : look}
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : onClick}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {/* A browser's translation swaps text nodes, and React can then update only an element's sole text. */}
      {typeof children === 'string' ? <span>{children}</span> : children}
    </button>
  );
}
