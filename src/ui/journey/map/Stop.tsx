import { t } from '@lingui/core/macro';
import type { CSSProperties, ReactElement } from 'react';
import { stageOf } from '../../../challenges/stages';
import { unfinished } from '../../../progress/find';
import { wayOf } from '../../../progress/ways';
import { openStage } from '../../../store/game/links';
import { baseName } from '../../../text/games';
import { goalName } from '../../../text/goals';
import { Icon } from '../../common/Icon';
import { Stars } from '../../common/Stars';
import { useApp, useSelect } from '../../context';
import styles from './Stop.module.css';

interface Props {
  readonly stage: number;
  readonly stars: number;
  /** Whether its place is open. */
  readonly open: boolean;
  readonly next: boolean;
  /** The route is one stop for the Tab key. */
  readonly tabbable: boolean;
  readonly style: CSSProperties;
  readonly onFocus: () => void;
  readonly onRefuse: () => void;
}

/** A stage, on the route. */
export function Stop({ stage, stars, open, next, tabbable, style, onFocus, onRefuse }: Props): ReactElement {
  const app = useApp();
  const begun = useSelect(({ progress }) =>
    unfinished(progress).some((attempt) => wayOf(attempt).stage === stage),
  );
  // A link opens a stage of a closed place too, and one that was played that way stays open.
  const playable = open || begun || stars > 0;
  const { game, run } = stageOf(stage);
  return (
    <button
      type="button"
      className={styles.stop}
      style={style}
      title={run.goal ? goalName(run.goal) : baseName(game.id)}
      tabIndex={tabbable ? 0 : -1}
      data-stage={stage}
      data-won={stars > 0 || undefined}
      aria-current={next ? 'step' : undefined}
      aria-disabled={!playable || undefined}
      onFocus={onFocus}
      onClick={() => (playable ? void openStage(app, stage) : onRefuse())}
    >
      <span className="unseen">{t`Stage ${stage}`}</span>
      <b aria-hidden="true">{stage}</b>
      <span className={stars > 0 ? styles.stars : 'unseen'}>
        <Stars count={stars} />
      </span>
      {begun && (
        <i>
          <Icon name="play" filled />
          <span className="unseen">{t`In progress`}</span>
        </i>
      )}
    </button>
  );
}
