/** Form controls, for a surface. Each is told its value and keeps none. */
import { useId, type ReactElement, type ReactNode } from 'react';
import styles from './controls.module.css';

interface Control<T> {
  readonly label: string;
  readonly note?: string;
  readonly value: T;
  readonly onChange: (value: T) => void;
}

interface Options<T> extends Control<T> {
  readonly options: readonly { readonly value: T; readonly label: string; readonly picture?: ReactNode }[];
}

export function Switch({ label, note, value, onChange }: Control<boolean>): ReactElement {
  const id = useId();
  return (
    <div className={styles.switch}>
      <label htmlFor={id}>{label}</label>
      {note && <small id={`${id}-note`}>{note}</small>}
      <input
        id={id}
        type="checkbox"
        checked={value}
        aria-describedby={note && `${id}-note`}
        onChange={() => onChange(!value)}
      />
    </div>
  );
}

/** A few options side by side. */
export function Choice<T>({ label, note, value, options, onChange }: Options<T>): ReactElement {
  const id = useId();
  return (
    <fieldset className={styles.choice} aria-describedby={note && id}>
      <legend>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={option.label} data-chosen={option.value === value || undefined}>
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.picture}
            {option.label}
          </label>
        ))}
      </div>
      {note && <small id={id}>{note}</small>}
    </fieldset>
  );
}

/** Many options, in the platform's own list. */
export function Select<T extends string>({
  label,
  note,
  value,
  options,
  onChange,
}: Options<T>): ReactElement {
  const id = useId();
  return (
    <div className={styles.select}>
      <label htmlFor={id}>{label}</label>
      <div className="chevron">
        <select
          id={id}
          value={value}
          aria-describedby={note && `${id}-note`}
          onChange={({ target }) => onChange(target.value as T)}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      </div>
      {note && <small id={`${id}-note`}>{note}</small>}
    </div>
  );
}
