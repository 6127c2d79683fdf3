import { t } from '@lingui/core/macro';
import { useState, type ReactElement } from 'react';
import { formatTodayLink } from '../../notation/link';
import { formatReminder } from '../../notation/reminder';
import { fullLink } from '../../platform/share';
import { Button } from '../common/Button';
import controls from '../common/controls.module.css';
import { useApp } from '../context';
import styles from './Today.module.css';

/** The game never calls the player back itself. Their own calendar may. */
export function Reminder(): ReactElement {
  const { platform } = useApp();
  const [time, setTime] = useState('08:00');
  function download(): void {
    const event = {
      title: t`Pyramid Solitaire`,
      url: fullLink(formatTodayLink('all')),
      date: platform.today(),
      time,
      now: platform.now(),
    };
    platform.download('pyramid-solitaire.ics', formatReminder(event), 'text/calendar');
  }
  return (
    <details className={styles.reminder}>
      <summary>{t`A daily reminder`}</summary>
      <p
        className={controls.soft}
      >{t`Download a repeating event, then open it to add it to your own calendar.`}</p>
      <div className={controls.row}>
        <input
          type="time"
          className={controls.input}
          aria-label={t`Remind me at`}
          value={time}
          onChange={({ target }) => setTime(target.value)}
        />
        <Button disabled={!time} onClick={download}>{t`Download the event`}</Button>
      </div>
    </details>
  );
}
