/** Coming to a place: the boat sails in on the bare scene, and the place's idea is said. A tap skips it. */
import { t } from '@lingui/core/macro';
import { useEffectEvent, useId, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { placeBefore, PLACES } from '../../challenges/journey';
import { wayOf } from '../../progress/ways';
import { openDialog } from '../../store/update';
import { placeIdea, placeName } from '../../text/journey';
import { Button } from '../common/Button';
import { useBack } from '../common/useBack';
import { useApp } from '../context';
import styles from './Arrival.module.css';
import boat from './boat.svg';
import { Landmark } from './Landmark';

/** Long enough to read the idea. The map and the stages say it again. */
const STAY_MS = 6000;

export function Arrival(): ReactElement {
  const app = useApp();
  const id = useId();
  const element = useRef<HTMLDialogElement>(null);
  const [place] = useState(() => wayOf(app.store.getState().attempt).place!);
  const begin = (): void => openDialog(app, null);
  const beginLater = useEffectEvent(begin);
  useBack(begin);
  useLayoutEffect(() => {
    const dialog = element.current!;
    // A tap anywhere will do. The button is there for a keyboard, and for those who look for one.
    dialog.onclick = beginLater;
    dialog.showModal();
    const timer = setTimeout(beginLater, STAY_MS);
    return () => clearTimeout(timer);
  }, []);

  const before = placeBefore(place);
  return (
    <dialog
      ref={element}
      className={styles.arrival}
      aria-labelledby={`${id}name`}
      aria-describedby={`${id}idea`}
      onClose={begin}
    >
      <div className={styles.words}>
        <div className={styles.leg} aria-hidden="true">
          {before ? <Landmark place={before} /> : <span />}
          <div>
            <img src={boat} alt="" />
          </div>
          <Landmark place={place} />
        </div>
        <small>{t`Place ${{ number: PLACES.indexOf(place) + 1 }} of ${{ count: PLACES.length }}`}</small>
        <h2 id={`${id}name`}>{placeName(place)}</h2>
        <p id={`${id}idea`}>{placeIdea(place)}</p>
        <Button>{t`Skip`}</Button>
      </div>
    </dialog>
  );
}
