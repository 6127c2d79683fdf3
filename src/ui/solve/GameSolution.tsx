import { useState, type ReactElement } from 'react';
import { outcomeOf } from '../../engine/outcome';
import { formatSolveLink } from '../../editor/text';
import { current } from '../../play/history';
import { noteWatched } from '../../store/coach/facts';
import { openDialog } from '../../store/page/overlay';
import { solutionText } from '../../text/en/solution';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { useApp } from '../context';
import { useText } from '../useText';
import { SolutionViewer } from './SolutionViewer';
import { useAnswer } from '../useAnswer';

/** The solution of the game at the table: from where it stands if that can be won, and otherwise from the deal. */
export function GameSolution(): ReactElement {
  const app = useApp();
  const t = useText(solutionText);
  const [{ game, history, watched }] = useState(app.store.getState().attempt);
  const [agreed, setAgreed] = useState(watched);
  const [step, setStep] = useState(0);
  const here = current(history);
  const outcome = outcomeOf(here);

  const underWay = outcome === 'playing' && history.cursor > 0;
  const fromHere = useAnswer('line', underWay ? here : null);
  const goesOn = underWay && (!fromHere.done || fromHere.answer?.verdict === 'winnable');
  // After a win, the only line worth watching is a shorter one.
  const fromDeal = useAnswer(outcome === 'won' ? 'par' : 'line', goesOn ? null : history.start);
  const { answer, done } = goesOn ? fromHere : fromDeal;
  const start = goesOn ? here : history.start;
  const found = done && answer?.verdict === 'winnable';
  const close = (): void => openDialog(app, null);

  if (agreed && found) {
    return (
      <SolutionViewer
        start={start}
        moves={answer.moves}
        summary={goesOn ? t.fromHere : t.fromDeal}
        link={formatSolveLink(game, start, null, true)}
        step={step}
        onStep={setStep}
        onClose={close}
      />
    );
  }

  function agree(): void {
    noteWatched(app, history.start);
    setAgreed(true);
  }
  const none = answer?.verdict === 'unwinnable' ? t.neverWinnable : t.unsure;
  const footer = (found || !done) && (
    <>
      <Button onClick={close}>{t.notNow}</Button>
      <Button primary disabled={!found} onClick={agree}>
        {t.watch}
      </Button>
    </>
  );
  return (
    <Dialog title={t.warnTitle} size="narrow" footer={footer} onClose={close}>
      <p role="status">
        {done && !found ? none : agreed ? t.searching : outcome === 'won' ? t.warningAfterWin : t.warning}
      </p>
    </Dialog>
  );
}
