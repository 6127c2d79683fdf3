import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { cardsInView } from '../../coach/naming';
import type { Reason } from '../../coach/reasons/reason';
import type { LosingMove } from '../../coach/review';
import { movesForThreeStars, parAfter } from '../../coach/stars';
import { current } from '../../play/history';
import { wayOf } from '../../progress/ways';
import { openReview, toggleBestLine } from '../../store/coach/review';
import type { Viewer } from '../../store/state';
import { openDialog } from '../../store/update';
import { describeRemedy, doing, nameIn } from '../../text/hints';
import { describeCost, describeReason } from '../../text/reasons';
import type { Mark } from '../board/shown';
import { Button } from '../common/Button';
import { bringIntoView } from '../common/reveal';
import { useApp, useSelect } from '../context';
import { WarningsFlag } from '../settings/SettingsDialog';
import { isAboutHiddenCard, viewerMarks } from './marks';
import styles from './Review.module.css';
import { describeLuck, describePar, describeStars } from './wordReview';

/** For a sentence's `data-key`: its mark while something in view carries that mark. */
function keyOf(viewer: Viewer, mark: Mark): Mark | 'none' {
  const { marks } = viewerMarks(viewer);
  const inView = ['stock' as const, ...cardsInView(current(viewer.history), isAboutHiddenCard(viewer))];
  return inView.some((target) => marks.get(target) === mark) ? mark : 'none';
}

function Loss({ viewer, lost }: { viewer: Viewer; lost: LosingMove }): ReactElement {
  const attempt = useSelect((state) => state.attempt);
  const { run, move, reason, remedy, luck } = lost;
  const { answered, complete, offersWarnings } = viewer;
  const name = nameIn(run.position, wayOf(attempt).openPiles || isAboutHiddenCard(viewer));
  const odds = luck && (
    <details>
      <summary>{luck.avoidable ? t`This was avoidable.` : t`You could not have known.`}</summary>
      <p>{describeLuck(luck, answered ? doing(remedy.move, name) : undefined)}</p>
    </details>
  );
  // Bad luck is said first, so that the move is not read as a reproach.
  const unlucky = !!luck && !luck.avoidable;
  const Headline = unlucky ? 'p' : 'b';
  return (
    <>
      {unlucky && odds}
      <Headline data-key={keyOf(viewer, 'blamed')}>
        {t`Move ${{ move: run.position.moves + 1 }} lost the game: ${{ doing: doing(move, name) }}.`}
      </Headline>
      <p data-key={keyOf(viewer, 'partner')}>{describeCost(reason, move)}</p>
      {answered && (
        <b ref={bringIntoView} data-key={keyOf(viewer, 'better')}>
          {describeRemedy(remedy, move, name)}
        </b>
      )}
      {!complete && <p className={styles.weighing}>{t`Mistake or bad luck? Working it out…`}</p>}
      {!unlucky && odds}
      {offersWarnings && <WarningsFlag />}
    </>
  );
}

function BestLine({ reason, viewer }: { reason: Reason; viewer: Viewer }): ReactElement | null {
  const app = useApp();
  if (reason.kind !== 'stuck') return null;
  return (
    <Button onClick={() => toggleBestLine(app)}>
      {viewer.history.steps === viewer.played.steps ? t`Show where it gets stuck` : t`Show your own moves`}
    </Button>
  );
}

/** What the review has to say. Each sentence carries the mark that its cards have on the table, if any is in view. */
export function Finding({ viewer }: { viewer: Viewer }): ReactElement {
  const app = useApp();
  const { finding, played } = viewer;
  switch (finding?.kind) {
    case undefined:
      return <p>{t`Going over the game…`}</p>;
    case 'alive':
      return <p>{t`This game can still be won.`}</p>;
    case 'unknown':
      return (
        <>
          <p>{t`Not sure: the solver gave no answer for this game.`}</p>
          <Button onClick={() => void openReview(app)}>{t`Try again`}</Button>
        </>
      );
    case 'never':
      return (
        <>
          <b>{t`This deal could never be won.`}</b>
          <p data-key={keyOf(viewer, 'partner')}>{describeReason(finding.reason)}</p>
          <BestLine reason={finding.reason} viewer={viewer} />
        </>
      );
    case 'par': {
      const { moves } = current(played);
      const par = parAfter(finding.par, moves);
      return (
        <>
          <b>{describePar(moves, par)}</b>
          <p className={styles.soft}>{describeStars(movesForThreeStars(par))}</p>
          {par.moves < moves && !played.start.goal && (
            <Button onClick={() => openDialog(app, 'solution')}>{t`Watch the shorter solution`}</Button>
          )}
        </>
      );
    }
    case 'move':
      return (
        <>
          <Loss viewer={viewer} lost={finding} />
          <BestLine reason={finding.reason} viewer={viewer} />
        </>
      );
  }
}
