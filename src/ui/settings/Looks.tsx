/** The card backs and tables: those to choose from, and how the others are won. */
import { t } from '@lingui/core/macro';
import { useId, type ReactElement } from 'react';
import { WINS_TO_PASS } from '../../challenges/journey';
import { BACKS, TABLES } from '../../progress/records/settings';
import {
  featFor,
  hasDone,
  isMedal,
  looksFor,
  settingsFor,
  type Feat,
  type Look,
} from '../../progress/unlocks';
import { wayOf } from '../../progress/ways';
import { changeSettings } from '../../store/update';
import { sentences } from '../../text/format';
import { placeName } from '../../text/journey';
import { Button } from '../common/Button';
import { Icon } from '../common/Icon';
import { useApp, useSelect, useSetting } from '../context';
import { backStyle, lookName, sceneStyle } from '../scenery/scenery';
import { medalName } from '../today/words';
import styles from './Looks.module.css';

export const featName = (feat: Feat): string =>
  isMedal(feat) ? medalName(feat) : t`${{ place: placeName(feat) }}: ${{ wins: WINS_TO_PASS }}\u00a0wins`;

export const Sample = ({ look }: { look: Look }): ReactElement => (
  <span
    className={styles.sample}
    data-setting={look.setting}
    style={look.setting === 'back' ? backStyle(look.value) : sceneStyle(look.value)}
  />
);

function Option({ look, group }: { look: Look; group: string }): ReactElement {
  const app = useApp();
  const chosen = useSetting(look.setting) === look.value;
  const feat = featFor(look);
  // A reset leaves the settings alone, so the look in use stays for as long as it is chosen.
  const locked = useSelect(({ progress }) => !chosen && !!feat && !hasDone(progress, feat));
  return (
    <label data-chosen={chosen || undefined} data-locked={locked || undefined}>
      <input
        type="radio"
        name={group}
        checked={chosen}
        disabled={locked}
        onChange={() => changeSettings(app, { [look.setting]: look.value })}
      />
      <Sample look={look} />
      <span>{lookName(look)}</span>{' '}
      {feat && (
        <small>
          <Icon name={locked ? 'lock' : 'check'} />
          <span>{featName(feat)}</span>
        </small>
      )}
    </label>
  );
}

function LookChoice({ label, looks }: { label: string; looks: readonly Look[] }): ReactElement {
  const group = useId();
  return (
    <fieldset className={styles.looks}>
      <legend>{label}</legend>
      <div data-setting={looks[0]!.setting}>
        {looks.map((look) => (
          <Option key={look.value} look={look} group={group} />
        ))}
      </div>
    </fieldset>
  );
}

export function Looks(): ReactElement {
  const atStage = useSelect(({ attempt }) => !!wayOf(attempt).place);
  return (
    <>
      <LookChoice label={t`Card back`} looks={BACKS.map((value) => ({ setting: 'back', value }))} />
      <LookChoice label={t`Table`} looks={TABLES.map((value) => ({ setting: 'table', value }))} />
      <small className={styles.note}>
        {sentences(
          atStage && t`A stage keeps the table of its place.`,
          t`More are won at the places of the journey, and with a month’s medals in Today.`,
        )}
      </small>
    </>
  );
}

export const takeUpLabel = (looks: readonly Look[]): string => (looks.length > 1 ? t`Use both` : t`Use it`);

/** What a feat brings. Once it is done, that can be taken up at once. */
export function Reward({ feat }: { feat: Feat }): ReactElement {
  const app = useApp();
  const looks = looksFor(feat);
  const earned = useSelect(({ progress }) => hasDone(progress, feat));
  const inUse = useSelect(({ settings }) => looks.every(({ setting, value }) => settings[setting] === value));
  const [first, second] = looks as [Look, Look?];
  return (
    <div className={styles.reward}>
      {looks.map((look) => (
        <Sample key={look.setting} look={look} />
      ))}
      <span>
        <small>{second ? t`Table and card back` : first.setting === 'back' ? t`Card back` : t`Table`}</small>{' '}
        <b>{lookName(first)}</b>
      </span>
      {earned && (
        <Button disabled={inUse} onClick={() => changeSettings(app, settingsFor(looks))}>
          {inUse ? t`In use` : takeUpLabel(looks)}
        </Button>
      )}
    </div>
  );
}
