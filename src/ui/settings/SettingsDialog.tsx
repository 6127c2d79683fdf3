import { t } from '@lingui/core/macro';
import type { ReactElement, ReactNode } from 'react';
import type { Settings } from '../../progress/records/settings';
import { changeSettings } from '../../store/update';
import { CardFace } from '../cards/CardFace';
import { Choice, Switch } from '../common/controls';
import { Dialog } from '../common/Dialog';
import { useApp, useSetting } from '../context';
import { DealLevel } from '../games/DealLevel';
import { LanguageSelect } from './LanguageSelect';
import { Looks } from './Looks';
import styles from './SettingsDialog.module.css';

type Flags = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

function Flag({ name, ...words }: { name: Flags; label: string; note: string }): ReactElement {
  const app = useApp();
  return (
    <Switch {...words} value={useSetting(name)} onChange={(on) => changeSettings(app, { [name]: on })} />
  );
}

type Chosen = { [K in keyof Settings]: Settings[K] extends string ? K : never }[keyof Settings];

interface OneOfProps<K extends Chosen> {
  readonly name: K;
  readonly label: string;
  readonly note?: string;
  readonly options: Record<Settings[K], string>;
  readonly picture?: (value: Settings[K]) => ReactNode;
}

function OneOf<K extends Chosen>({ name, options, picture, ...words }: OneOfProps<K>): ReactElement {
  const app = useApp();
  const values = Object.keys(options) as Settings[K][];
  return (
    <Choice
      {...words}
      value={useSetting(name)}
      options={values.map((value) => ({ value, label: options[value], picture: picture?.(value) }))}
      onChange={(value) => changeSettings(app, { [name]: value })}
    />
  );
}

const sample = (pack: Settings['pack']): ReactElement => (
  <span className={styles.card}>
    <CardFace rank="Q" suit="h" pack={pack} />
  </span>
);

function Mistakes(): ReactElement {
  const notes = {
    off: undefined,
    tell: t`Shows whether the game can be won from here.`,
    warn: t`Shows whether the game can be won, and stops a move that can be seen to lose.`,
  };
  return (
    <OneOf
      name="mistakes"
      label={t`Help with mistakes`}
      note={notes[useSetting('mistakes')]}
      options={{ off: t`Off`, tell: t`Still winnable?`, warn: t`Warn me too` }}
    />
  );
}

export function SettingsDialog(): ReactElement {
  return (
    <Dialog title={t`Settings`}>
      <LanguageSelect />
      <h3>{t({ context: 'heading', message: 'Play' })}</h3>
      <DealLevel />
      <Flag
        name="autoKings"
        label={t`Remove free kings automatically`}
        note={t`They go after each of your moves, and come back when you undo it. A king stays on the waste where taking it would change the next pass.`}
      />
      <Flag
        name="lightPartners"
        label={t`Light up partners`}
        note={t`Shows which cards go with the one you have picked.`}
      />
      <Flag
        name="courtValues"
        label={t`Always show face card values`}
        note={t`Marks the jack 11, the queen 12 and the king 13.`}
      />
      <Mistakes />
      <Flag name="cardsLeft" label={t`Cards left`} note={t`Shows how many of each rank remain.`} />
      <Flag name="calm" label={t`Calm mode`} note={t`Hides the clock, the points and your rank.`} />
      <h3>{t`Look`}</h3>
      <OneOf
        name="pack"
        label={t`Cards`}
        options={{ egyptian: t`Egyptian`, plain: t`Plain, large numbers` }}
        picture={sample}
      />
      <Flag name="fourColour" label={t`Four-colour deck`} note={t`Green clubs and blue diamonds.`} />
      <Looks />
      <OneOf name="theme" label={t`Theme`} options={{ system: t`System`, light: t`Light`, dark: t`Dark` }} />
      <OneOf
        name="speed"
        label={t`Animation speed`}
        options={{ slow: t`Slow`, normal: t`Normal`, fast: t`Fast`, off: t`Off` }}
      />
      <h3>{t`Sound and controls`}</h3>
      <Flag name="sound" label={t`Sound`} note={t`Short, soft sounds as you play.`} />
      <Flag name="vibration" label={t`Vibration`} note={t`A light tap, on devices that can give one.`} />
      <Flag name="leftHanded" label={t`Left-handed layout`} note={t`Puts the stock on the other side.`} />
      <Flag name="letterKeys" label={t`Single-letter keys`} note={t`U, R, H, N, M and the question mark.`} />
    </Dialog>
  );
}
