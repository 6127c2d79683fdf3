import type { ReactElement, ReactNode } from 'react';
import { BACKS, PACKS, SPEEDS, TABLES, THEMES, type Settings } from '../../progress/settings';
import { openDialog } from '../../store/page/overlay';
import { changeSettings } from '../../store/page/settings';
import { settingsText } from '../../text/en/settings';
import { CardFace } from '../cards/CardFace';
import { Choice, Switch } from '../common/controls';
import { Dialog } from '../common/Dialog';
import { useApp, useSetting } from '../context';
import { DealLevel } from '../games/DealLevel';
import { useText } from '../useText';
import { LanguageSelect } from './LanguageSelect';
import styles from './SettingsDialog.module.css';

function Flag({ name }: { name: keyof typeof settingsText.switches }): ReactElement {
  const app = useApp();
  const t = useText(settingsText).switches[name];
  return <Switch {...t} value={useSetting(name)} onChange={(on) => changeSettings(app, { [name]: on })} />;
}

type Chosen = 'pack' | 'theme' | 'table' | 'back' | 'speed';

interface OneOfProps<K extends Chosen> {
  readonly name: K;
  readonly values: readonly Settings[K][];
  readonly picture?: (value: Settings[K]) => ReactNode;
}

function OneOf<K extends Chosen>({ name, values, picture }: OneOfProps<K>): ReactElement {
  const app = useApp();
  const { label, options }: { label: string; options: Record<string, string> } = useText(settingsText)[name];
  return (
    <Choice
      label={label}
      value={useSetting(name)}
      options={values.map((value) => ({ value, label: options[value]!, picture: picture?.(value) }))}
      onChange={(value) => changeSettings(app, { [name]: value })}
    />
  );
}

const sample = (pack: Settings['pack']): ReactElement => (
  <span className={styles.card}>
    <CardFace rank="Q" suit="h" pack={pack} small={false} height={140} />
  </span>
);

export function SettingsDialog(): ReactElement {
  const app = useApp();
  const t = useText(settingsText);
  return (
    <Dialog title={t.title} onClose={() => openDialog(app, null)}>
      <LanguageSelect />
      <h3>{t.sections.play}</h3>
      <DealLevel />
      <Flag name="autoKings" />
      <Flag name="lightPartners" />
      <Flag name="courtValues" />
      <Flag name="indicator" />
      <Flag name="cardsLeft" />
      <Flag name="calm" />
      <h3>{t.sections.look}</h3>
      <OneOf name="pack" values={PACKS} picture={sample} />
      <Flag name="fourColour" />
      <OneOf
        name="back"
        values={BACKS}
        picture={(back) => <span className={styles.swatch} data-back={back} />}
      />
      <OneOf
        name="table"
        values={TABLES}
        picture={(table) => <span className={styles.swatch} data-table={table} />}
      />
      <OneOf name="theme" values={THEMES} />
      <OneOf name="speed" values={SPEEDS} />
      <h3>{t.sections.controls}</h3>
      <Flag name="sound" />
      <Flag name="vibration" />
      <Flag name="leftHanded" />
      <Flag name="letterKeys" />
    </Dialog>
  );
}
