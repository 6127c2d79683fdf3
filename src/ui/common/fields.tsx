/** A line of text with its buttons beside it. */
import { useState, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { Button } from './Button';
import styles from './controls.module.css';
import { bringIntoView } from './reveal';

export function LinkField(props: { label: string; link: string; children: ReactNode }): ReactElement {
  return (
    <div className={styles.field}>
      <input
        className={styles.input}
        type="text"
        readOnly
        aria-label={props.label}
        value={props.link}
        onFocus={({ target }) => target.select()}
      />
      {props.children}
    </div>
  );
}

interface Props extends ComponentProps<'input'> {
  readonly button: string;
  /** Returns why the text is refused, if it is. */
  readonly take: (text: string) => string | void;
}

export function EntryField({ button, take, ...input }: Props): ReactElement {
  const [text, setText] = useState('');
  const [refusal, setRefusal] = useState<string | void>();
  return (
    <>
      <form className={styles.field} onSubmit={(event) => (event.preventDefault(), setRefusal(take(text)))}>
        <input
          {...input}
          className={styles.input}
          type="text"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <Button type="submit" disabled={!text}>
          {button}
        </Button>
      </form>
      {refusal && (
        <p ref={bringIntoView} className={styles.error} role="alert">
          {refusal}
        </p>
      )}
    </>
  );
}
