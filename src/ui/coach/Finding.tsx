import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import type { Luck } from '../../coach/luck';
import type { Reason } from '../../coach/reasons/reason';
import { movesForThreeStars, parAfter } from '../../coach/stars';
import { current } from '../../play/history';
import { openReview, toggleBestLine } from '../../store/coach/review';
import { openDialog } from '../../store/update';
import type { Viewer } from '../../store/state';
import { describeAdvice } from '../../text/hints';
import { describeCost, describeReason } from '../../text/reasons';
import { Button } from '../common/Button';
import { useApp } from '../context';
import { legendOf } from './legend';
import { viewerMarks } from './marks';
import styles from './Review.module.css';
import { describeLuck, describePar, describeStars, doing } from './wordReview';

function LuckVerdict({ luck }: { luck: Luck }): ReactElement {
  return (
    <details>
      <summary>{luck.avoidable ? t`This was avoidable.` : t`You could not have known.`}</summary>
      <p>{luck.orders > 1 ? describeLuck(luck) : t`You had seen every card that was still to come.`}</p>
      {luck.avoidable && <p>{t`This position will come back under Puzzles.`}</p>}
    </details>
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
  const { finding, played, complete } = viewer;
  const key = legendOf(viewerMarks(viewer), current(viewer.history));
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
          <p data-key={key('partner')}>{describeReason(finding.reason)}</p>
          <BestLine reason={finding.reason} viewer={viewer} />
        </>
      );
    case 'par': {
      const { moves, shortest } = finding.par;
      const par = parAfter({ moves: moves.length, proved: shortest }, played.steps.length);
      return (
        <>
          <b>{describePar(played.steps.length, par)}</b>
          <p className={styles.soft}>{describeStars(movesForThreeStars(par))}</p>
          {par.moves < played.steps.length && (
            <Button onClick={() => openDialog(app, 'solution')}>{t`Watch the shorter solution`}</Button>
          )}
        </>
      );
    }
    case 'move':
      return (
        <>
          <b
            data-key={key('blamed')}
          >{t`Move ${{ move: finding.index + 1 }} lost the game: ${{ doing: doing(finding.move) }}.`}</b>
          <p data-key={key('partner')}>{describeCost(finding.reason, finding.move)}</p>
          <p
            data-key={key('better')}
          >{t`There was a way to win. ${{ advice: describeAdvice(finding.better[0]!, finding.aim) }}`}</p>
          {finding.luck ? (
            <LuckVerdict luck={finding.luck} />
          ) : (
            !complete && <p className={styles.weighing}>{t`Mistake or bad luck? Working it out…`}</p>
          )}
          <BestLine reason={finding.reason} viewer={viewer} />
        </>
      );
  }
}
