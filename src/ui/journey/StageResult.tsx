/** What the end panel shows of the journey: where a stage leaves the player, the way on, and the one invitation. */
import { t } from '@lingui/core/macro';
import { useEffect, useState, type ReactElement } from 'react';
import {
  isPassed,
  placeAfter,
  placeOf,
  stageAfter,
  STAGES,
  stagesOf,
  WINS_TO_PASS,
  winsAt,
} from '../../challenges/journey';
import { hasWon } from '../../progress/savedAttempt';
import { stageStars } from '../../progress/unlocks';
import { wayOf } from '../../progress/ways';
import { openStage } from '../../store/game/links';
import type { State } from '../../store/state';
import { addRecords, openDialog } from '../../store/update';
import { describeStanding, placeName } from '../../text/journey';
import { Button } from '../common/Button';
import { useApp, useSelect } from '../context';
import { Reward } from '../settings/Looks';
import styles from './Journey.module.css';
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
      {winsAt(place, stars) === WINS_TO_PASS && <Reward feat={place} fresh />}
    </div>
  );
}

/** The chief way on takes most of a row, so that no button that wraps below it is wider. */
const CHIEF = { flexBasis: '60%' };

/** After a win, the next stage, and the next place if that is open and not yet begun. */
export function NextStage({ primary }: { primary: boolean }): ReactElement | null {
  const app = useApp();
  const stage = useSelect(({ attempt }) => wayOf(attempt).stage);
  const won = useSelect(stageWon);
  const stars = useStars();
  if (!stage) return null;
  const next = won && stageAfter(stage, stars);
  const goesOn = !!next && (placeOf(next) === placeOf(stage) || winsAt(placeOf(next), stars) > 0);
  const beyond = won && isPassed(placeOf(stage), stars) && placeAfter(placeOf(stage));
  const newPlace = beyond && winsAt(beyond, stars) === 0 && beyond;
  const ways = [
    ...(newPlace
      ? [
          {
            label: newPlace === 'sphinx' ? t`On to the Sphinx` : t`On to ${{ place: placeName(newPlace) }}`,
            to: stagesOf(newPlace)[0]!,
          },
        ]
      : []),
    ...(goesOn ? [{ label: t`Next stage`, to: next }] : []),
  ];
  return (
    <>
      {ways.map(({ label, to }, index) => (
        <Button
          key={to}
          {...(index === 0 && { primary, style: CHIEF })}
          onClick={() => void openStage(app, to)}
        >
          {label}
        </Button>
      ))}
      <Button
        primary={primary && ways.length === 0}
        onClick={() => openDialog(app, 'journey')}
      >{t`Map`}</Button>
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
