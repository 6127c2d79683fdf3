import { useId, type ReactElement } from 'react';
import { DEAL_CHOICES } from '../../coach/levels';
import { BACKS, SPEEDS, TABLES, THEMES, type Settings } from '../../progress/settings';
import { changeSettings } from '../../store/settings';
import { useApp, useSetting } from '../context';
import styles from './SettingsForm.module.css';

type Flag = { [K in keyof Settings]: Settings[K] extends boolean ? K : never }[keyof Settings];

function Switch({ name, label, note }: { name: Flag; label: string; note?: string }): ReactElement {
  const app = useApp();
  const on = useSetting(name);
  const id = useId();
  return (
    <div className={styles.switch}>
      <label htmlFor={id}>{label}</label>
      {note && <small id={`${id}-note`}>{note}</small>}
      <input
        id={id}
        type="checkbox"
        checked={on}
        aria-describedby={note && `${id}-note`}
        onChange={() => changeSettings(app, { [name]: !on })}
      />
    </div>
  );
}

interface ChoiceProps<K extends keyof Settings> {
  readonly name: K;
  readonly label: string;
  readonly options: readonly (Settings[K] & string)[];
  readonly swatch?: boolean;
}

function Choice<K extends keyof Settings>({ name, label, options, swatch }: ChoiceProps<K>): ReactElement {
  const app = useApp();
  const chosen = useSetting(name);
  return (
    <fieldset className={styles.choice}>
      <legend>{label}</legend>
      {options.map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            checked={option === chosen}
            onChange={() => changeSettings(app, { [name]: option })}
          />
          {swatch && <span {...{ [`data-${name}`]: option }} />}
          {option[0]!.toUpperCase() + option.slice(1)}
        </label>
      ))}
    </fieldset>
  );
}

export function SettingsForm(): ReactElement {
  return (
    <>
      <h3>Play</h3>
      <Choice name="deals" label="New deals" options={DEAL_CHOICES} />
      <Switch
        name="autoKings"
        label="Remove free kings automatically"
        note="After each of your moves, and undone with it."
      />
      <Switch name="lightPartners" label="Light up partners" note="Of the card that you have picked." />
      <Switch name="indicator" label="Still winnable?" note="Shows whether the game can be won from here." />
      <Switch name="cardsLeft" label="Cards left" note="Shows what remains of each rank." />
      <Switch name="calm" label="Calm mode" note="Hides the clock and the points." />
      <h3>Look</h3>
      <Choice name="theme" label="Theme" options={THEMES} />
      <Choice name="table" label="Table" options={TABLES} swatch />
      <Choice name="back" label="Card back" options={BACKS} swatch />
      <Choice name="speed" label="Animation speed" options={SPEEDS} />
      <Switch name="fourColour" label="Four-colour pack" note="Green clubs and blue diamonds." />
      <h3>Controls</h3>
      <Switch name="leftHanded" label="Left-handed layout" />
      <Switch name="sound" label="Sound" />
      <Switch name="letterKeys" label="Single-letter keys" note="U, R, H, N, M and the question mark." />
    </>
  );
}
