import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { isOpen, stagesOf, type Place, type StarsOf } from '../../challenges/journey';
import { stageOf } from '../../challenges/stages';
import { unfinished } from '../../progress/find';
import { wayOf } from '../../progress/ways';
import { openStage } from '../../store/game/links';
import { baseName } from '../../text/games';
import { goalName } from '../../text/goals';
import { describeStanding, placeIdea, placeName } from '../../text/journey';
import { Stars } from '../common/Stars';
import { useApp, useSelect } from '../context';
import styles from './Journey.module.css';
import { Reward } from '../settings/Looks';

interface StageProps {
  readonly stage: number;
  readonly stars: number;
  readonly open: boolean;
  readonly next: boolean;
}

function StageButton({ stage, stars, open, next }: StageProps): ReactElement {
  const app = useApp();
  const begun = useSelect(({ progress }) =>
    unfinished(progress).some((attempt) => wayOf(attempt).stage === stage),
  );
  // A link opens a stage of a closed place too, and one that was played that way stays open.
  const playable = open || begun || stars > 0;
  const { game, run } = stageOf(stage);
  const task = run.goal ? goalName(run.goal) : baseName(game.id);
  return (
    <button
      type="button"
      className={styles.stage}
      title={task}
      data-won={stars > 0 || undefined}
      data-next={next || undefined}
      aria-disabled={!playable || undefined}
      onClick={() => playable && void openStage(app, stage)}
    >
      <span className="unseen">{t`Stage ${stage}`}</span>
      <b aria-hidden="true">{stage}</b>
      <Stars count={stars} />
      {begun && (
        <i>
          <span className="unseen">{t`In progress`}</span>
        </i>
      )}
    </button>
  );
}

/** One place: its idea, its ten stages, and what passing it brings. */
export function PlacePanel({ place, stars }: { place: Place; stars: StarsOf }): ReactElement {
  const open = isOpen(place, stars);
  const next = open && stagesOf(place).find((stage) => !stars(stage));
  return (
    <section className={`surface ${styles.panel}`} aria-label={placeName(place)}>
      <div className={styles.idea} aria-live="polite">
        <h3>{placeName(place)}</h3>
        <p>{placeIdea(place)}</p>
      </div>
      <div className={styles.stages}>
        {stagesOf(place).map((stage) => (
          <StageButton key={stage} stage={stage} stars={stars(stage)} open={open} next={stage === next} />
        ))}
      </div>
      <div className={styles.standing}>
        <p>{describeStanding(place, stars)}</p>
        <Reward feat={place} />
      </div>
    </section>
  );
}
