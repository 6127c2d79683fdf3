/** A medal or a new look, at the win that earns it. The result follows once the player has seen it. */
import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import type { Reward } from '../../progress/unlocks';
import { lookName } from '../scenery/scenery';
import { featName } from '../settings/Looks';
import styles from './EndPanel.module.css';

export function RewardNews({ reward: { feat, looks } }: { reward: Reward }): ReactElement {
  return (
    <>
      <div className={styles.title}>
        <h2>{t`You won`}</h2>
      </div>
      <p>{featName(feat)}</p>
      {looks.map((look) => {
        const name = lookName(look);
        return (
          <b key={look.setting} className={styles.prize}>
            {look.setting === 'back' ? t`New card back: ${name}` : t`New table: ${name}`}
          </b>
        );
      })}
    </>
  );
}
