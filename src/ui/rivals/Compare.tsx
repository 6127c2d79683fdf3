import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import type { Standing } from '../../progress/rivals/standings';
import { canReview, openReview } from '../../store/coach/review';
import { rematch } from '../../store/game/open';
import { hasRivals, openShare, standingsAtTable } from '../../store/rivals/own';
import { canWatchRivals, watchRival } from '../../store/rivals/watch';
import { NAME, withName } from '../../text/rivals';
import { Button } from '../common/Button';
import controls from '../common/controls.module.css';
import { Dialog } from '../common/Dialog';
import { useApp, useSelect } from '../context';
import { rivalsIn } from './Name';
import styles from './Rivals.module.css';
import { shareLabel } from './ShareAttempt';
import { ParLine, Standings } from './Standings';
import { usePar } from './usePar';
import { Verdict } from './Verdict';

function Watch({ standing }: { standing: Standing }): ReactElement {
  const app = useApp();
  const hasOwnGame = useSelect(canReview);
  const rivals = rivalsIn(useSelect(standingsAtTable));
  if (standing.isMe && !hasOwnGame) return <span />;
  const label = standing.isMe
    ? t`Review your game`
    : withName(t`Watch the game: ${{ name: NAME }}`, standing.player, rivals);
  return (
    <Button
      aria-label={label}
      title={label}
      icon={standing.isMe ? 'review' : 'play'}
      onClick={() => void (standing.isMe ? openReview(app) : watchRival(app, standing))}
    />
  );
}

function Games(): ReactElement {
  const watched = useSelect(({ attempt }) => attempt.watched);
  const isOver = useSelect(canWatchRivals);
  const par = usePar(isOver);
  if (!isOver)
    return (
      <>
        <Standings />
        <p className={controls.soft}>{t`When your own game has ended, you can watch theirs.`}</p>
      </>
    );
  return (
    <>
      <Verdict />
      <p className={controls.soft}>
        {watched
          ? t`Press ▷ to step through a rival’s game.`
          : t`Press ▷ to step through a rival’s game. After that, new tries at these cards will not count.`}
      </p>
      <div className={styles.games}>
        <Standings action={(standing) => <Watch standing={standing} />} />
      </div>
      <ParLine par={par} />
    </>
  );
}

/** The standings in full, and the way to each player's game. */
export function Compare(): ReactElement {
  const app = useApp();
  // The link may have been the player's own.
  const hasAny = useSelect(hasRivals);
  const label = useSelect(shareLabel);
  const footer = useSelect(canWatchRivals) && (
    <>
      {hasAny && <Button onClick={() => rematch(app)}>{t`Rematch`}</Button>}
      <Button primary onClick={() => openShare(app)}>
        {label}
      </Button>
    </>
  );
  return (
    <Dialog title={t`Compare games`} size="narrow" footer={footer}>
      {hasAny ? (
        <Games />
      ) : (
        <>
          <p>{t`You have played these cards. No friend’s result has come yet.`}</p>
          <Standings />
        </>
      )}
    </Dialog>
  );
}
