/** A medal or a new look, at the win that earns it. The result follows once the player has seen it. */
import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { isMedal, type Reward } from '../../progress/unlocks';
import { lookName } from '../scenery/scenery';
import { featName, Sample } from '../settings/Looks';
import { MedalIcon } from '../today/MedalIcon';
import styles from './EndPanel.module.css';

export function RewardNews({ reward: { feat, look } }: { reward: Reward }): ReactElement {
  const name = look ? lookName(look) : '';
  return (
    <>
      <div className={styles.title}>
        <h2>{t`You won`}</h2>
      </div>
      <p>{featName(feat)}</p>
      {look && (
        <b className={styles.prize}>
          {look.setting === 'back' ? t`New card back: ${name}` : t`New table: ${name}`}
        </b>
      )}
    </>
  );
}

/** For the stage of the celebration. */
export const RewardPicture = ({ reward: { feat, look } }: { reward: Reward }): ReactElement => (
  <>
    {look && <Sample look={look} />}
    {isMedal(feat) && <MedalIcon medal={feat} />}
  </>
);
