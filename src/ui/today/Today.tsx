import { plural, t } from '@lingui/core/macro';
import { useState, type ReactElement } from 'react';
import { DEFAULT_GAME } from '../../engine/games';
import { addDays, monthOf } from '../../notation/dates';
import { dayToMend, streakToKeep, isDone } from '../../progress/today';
import { dailyGame } from '../../store/game/daily';
import { date as formatDate } from '../../text/format';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { OnBack } from '../common/useBack';
import { useSelect } from '../context';
import { JourneyEntry } from '../journey/JourneyEntry';
import { Calendar } from './Calendar';
import { DealRow, OTHER_GAMES, TheThree } from './Dailies';
import { Shelf, ThisMonth } from './Month';
import { Practice } from './Practice';
import { ShareDay } from './ShareDay';
import styles from './Today.module.css';

/** What lies further in. */
type Page =
  | { readonly kind: 'games' | 'practice' }
  | { readonly kind: 'calendar'; readonly month: string }
  | { readonly kind: 'day' | 'share'; readonly date: string };

/** It speaks up only while the streak is broken. Once a new one runs, it is quiet. */
function MissedDay({ today, onDay }: { today: string; onDay: (date: string) => void }): ReactElement | false {
  const progress = useSelect((state) => state.progress);
  const gap = dayToMend(progress, today);
  const days = gap?.days ?? streakToKeep(progress, today);
  if (gap)
    return (
      <Button look="quiet" icon="undo" onClick={() => onDay(gap.date)}>
        {t`Play ${{ date: formatDate(gap.date, { day: 'numeric', month: 'short' }) }} to make it ${days} days`}
      </Button>
    );
  return (
    days > 0 && (
      <Button icon="undo" onClick={() => onDay(addDays(today, -1))}>
        {plural(days, {
          one: 'Play yesterday to keep your streak',
          other: 'Play yesterday to keep your # days',
        })}
      </Button>
    )
  );
}

function Front({ today, open }: { today: string; open: (page: Page) => void }): ReactElement {
  const id = useSelect(dailyGame);
  return (
    <>
      <ThisMonth />
      <MissedDay today={today} onDay={(date) => open({ kind: 'day', date })} />
      <div className={styles.dailies}>
        <TheThree date={today} />
        {id !== DEFAULT_GAME && <DealRow id={id} date={today} />}
      </div>
      <JourneyEntry />
      <div className={styles.further}>
        <Button icon="puzzle" onClick={() => open({ kind: 'practice' })}>{t`Practice`}</Button>
        <Button
          icon="daily"
          onClick={() => open({ kind: 'calendar', month: monthOf(today) })}
        >{t`Calendar`}</Button>
        <Button icon="deal" onClick={() => open({ kind: 'games' })}>{t`Other games`}</Button>
      </div>
      <Shelf onMonth={(month) => open({ kind: 'calendar', month })} />
    </>
  );
}

const OtherGames = ({ date }: { date: string }): ReactElement => (
  <div className={styles.dailies}>
    {OTHER_GAMES.map((id) => (
      <DealRow key={id} id={id} date={date} />
    ))}
  </div>
);

const Day = ({ date }: { date: string }): ReactElement => (
  <>
    <div className={styles.dailies}>
      <TheThree date={date} />
    </div>
    <h3>{t`Other games`}</h3>
    <OtherGames date={date} />
  </>
);

function titleOf(page: Page | undefined): string {
  if (page?.kind === 'day') return formatDate(page.date, { dateStyle: 'medium' });
  const share = t({ context: 'heading', message: 'Share' });
  return page
    ? { games: t`Other games`, practice: t`Practice`, calendar: t`Calendar`, share }[page.kind]
    : t`Today`;
}

export function Today(): ReactElement {
  const today = useSelect((state) => state.today);
  const [pages, setPages] = useState<readonly Page[]>([]);
  const page = pages.at(-1);
  const open = (next: Page): void => setPages([...pages, next]);
  const backTo = (depth: number): void => setPages(pages.slice(0, depth));
  const date = page ? page.kind === 'day' && page.date : today;
  const canShare = useSelect(({ progress }) => date && isDone(progress, date));

  const actions = (
    <>
      {date && canShare && (
        <Button look="quiet" icon="share" onClick={() => open({ kind: 'share', date })}>{t`Share`}</Button>
      )}
      {page && (
        <Button look="quiet" icon="undo" aria-label={t`Back`} onClick={() => backTo(pages.length - 1)} />
      )}
    </>
  );
  return (
    <>
      <Dialog title={titleOf(page)} size="narrow" actions={actions}>
        {!page && <Front today={today} open={open} />}
        {page?.kind === 'games' && (
          <>
            <p>{t`Every game has a deal of the day. Winning any of them lays the day’s stone too.`}</p>
            <OtherGames date={today} />
          </>
        )}
        {page?.kind === 'practice' && <Practice />}
        {page?.kind === 'calendar' && (
          <Calendar
            month={page.month}
            onMonth={(month) => setPages([{ ...page, month }])}
            onDay={(day) => open({ kind: 'day', date: day })}
          />
        )}
        {page?.kind === 'day' && <Day date={page.date} />}
        {page?.kind === 'share' && <ShareDay date={page.date} />}
      </Dialog>
      {pages.map((_, depth) => (
        <OnBack key={depth} close={() => backTo(depth)} />
      ))}
    </>
  );
}
