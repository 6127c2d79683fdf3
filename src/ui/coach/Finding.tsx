import type { ReactElement } from 'react';
import type { Luck } from '../../coach/luck';
import type { Reason } from '../../coach/reasons/reason';
import { movesForThreeStars, parAfter } from '../../coach/stars';
import { current } from '../../play/history';
import { openReview, toggleBestLine } from '../../store/coach/review';
import { openDialog } from '../../store/page/overlay';
import type { Viewer } from '../../store/state';
import { hintText } from '../../text/en/hint';
import { reasonText } from '../../text/en/reasons';
import { reviewText } from '../../text/en/review';
import { Button } from '../common/Button';
import { useApp } from '../context';
import { useText } from '../useText';
import { legendOf } from './legend';
import { viewerMarks } from './marks';
import styles from './Review.module.css';

function LuckVerdict({ luck }: { luck: Luck }): ReactElement {
  const t = useText(reviewText);
  return (
    <details>
      <summary>{luck.avoidable ? t.avoidable : t.unlucky}</summary>
      <p>{luck.orders > 1 ? t.odds(luck) : t.allSeen}</p>
      {luck.avoidable && <p>{t.comesBack}</p>}
    </details>
  );
}

function BestLine({ reason, viewer }: { reason: Reason; viewer: Viewer }): ReactElement | null {
  const app = useApp();
  const t = useText(reviewText);
  if (reason.kind !== 'stuck') return null;
  return (
    <Button onClick={() => toggleBestLine(app)}>
      {viewer.history.steps === viewer.played.steps ? t.showStuck : t.showOwn}
    </Button>
  );
}

/** What the review has to say. Each sentence carries the mark that its cards have on the table, if any is in view. */
export function Finding({ viewer }: { viewer: Viewer }): ReactElement {
  const app = useApp();
  const [t, reasons, hints] = [useText(reviewText), useText(reasonText), useText(hintText)];
  const { finding, played, complete } = viewer;
  const key = legendOf(viewerMarks(viewer), current(viewer.history));
  switch (finding?.kind) {
    case undefined:
      return <p>{t.working}</p>;
    case 'alive':
      return <p>{t.alive}</p>;
    case 'unknown':
      return (
        <>
          <p>{t.unknown}</p>
          <Button onClick={() => void openReview(app)}>{t.retry}</Button>
        </>
      );
    case 'never':
      return (
        <>
          <b>{t.never}</b>
          <p data-key={key('partner')}>{reasons.never(finding.reason)}</p>
          <BestLine reason={finding.reason} viewer={viewer} />
        </>
      );
    case 'par': {
      const { moves, shortest } = finding.par;
      const par = parAfter({ moves: moves.length, proved: shortest }, played.steps.length);
      return (
        <>
          <b>{t.par(played.steps.length, par)}</b>
          <p className={styles.soft}>{t.stars(movesForThreeStars(par))}</p>
          {par.moves < played.steps.length && (
            <Button onClick={() => openDialog(app, 'solution')}>{t.watchShorter}</Button>
          )}
        </>
      );
    }
    case 'move':
      return (
        <>
          <b data-key={key('blamed')}>{t.lostBy(finding.index, finding.move)}</b>
          <p data-key={key('partner')}>{reasons.cost(finding.reason, finding.move)}</p>
          <p data-key={key('better')}>{t.instead(hints.advice(finding.better[0]!, finding.aim))}</p>
          {finding.luck ? (
            <LuckVerdict luck={finding.luck} />
          ) : (
            !complete && <p className={styles.weighing}>{t.weighing}</p>
          )}
          <BestLine reason={finding.reason} viewer={viewer} />
        </>
      );
  }
}
