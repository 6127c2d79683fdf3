/** What the end panel shows of the journey: where a stage leaves the player, the way on, and the one invitation. */
import { t } from '@lingui/core/macro';
import { useEffect, useState, type ReactElement } from 'react';
import { placeOf, stageAfter, STAGES, stagesOf, WINS_TO_PASS, winsAt } from '../../challenges/journey';
import { hasWon } from '../../progress/attempt';
import { stageStars } from '../../progress/unlocks';
import { wayOf } from '../../progress/ways';
import { openStage } from '../../store/game/links';
import type { State } from '../../store/state';
import { addRecords, openDialog } from '../../store/update';
import { placeName } from '../../text/journey';
import { Button } from '../common/Button';
import { useApp, useSelect } from '../context';
import { Reward } from '../settings/Looks';
import styles from './Journey.module.css';
import { describeStanding } from './Standing';
import { useStars } from './useStars';

const stageWon = ({ attempt }: State): number | undefined =>
  hasWon(attempt) ? wayOf(attempt).stage : undefined;

export function StageResult(): ReactElement | null {
  const stage = useSelect(stageWon);
  const stars = useStars();
  if (!stage) return null;
  const place = placeOf(stage);
  return (
    <div className={styles.result}>
      <p>
        <b>{placeName(place)}</b>{' '}
        <span className={styles.steps} aria-hidden="true">
          {stagesOf(place).map((each) => (
            <i key={each} data-won={stars(each) > 0 || undefined} />
          ))}
        </span>{' '}
        <span>{describeStanding(place, stars)}</span>
      </p>
      {winsAt(place, stars) === WINS_TO_PASS && <Reward feat={place} />}
    </div>
  );
}

/** After a win, the next stage; a place not yet begun is entered by the map, which says its idea. */
export function NextStage({ primary }: { primary: boolean }): ReactElement | null {
  const app = useApp();
  const stage = useSelect(({ attempt }) => wayOf(attempt).stage);
  const won = useSelect(stageWon);
  const stars = useStars();
  if (!stage) return null;
  const next = won && stageAfter(stage, stars);
  const goesOn = !!next && (placeOf(next) === placeOf(stage) || winsAt(placeOf(next), stars) > 0);
  return (
    <>
      {goesOn && <Button primary={primary} onClick={() => void openStage(app, next)}>{t`Next stage`}</Button>}
      <Button primary={primary && !goesOn} onClick={() => openDialog(app, 'journey')}>{t`Map`}</Button>
    </>
  );
}

/** Made once, after a win, to a player who has won no stage. */
export function JourneyOffer(): ReactElement | null {
  const app = useApp();
  const [offered] = useState(() => {
    const { progress } = app.store.getState();
    return !progress.learnt.journey && !STAGES.some(stageStars(progress));
  });
  useEffect(() => void (offered && addRecords(app, { learnt: { journey: 1 } })), [app, offered]);
  return offered ? <Button onClick={() => openDialog(app, 'journey')}>{t`Try the journey`}</Button> : null;
}
