import { t } from '@lingui/core/macro';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { blanksOf, goalOf, type Draft } from '../../editor/draft';
import { checkDraft, placesOfCards } from '../../editor/position';
import { openDialog } from '../../store/update';
import { beginSteps, playDraft } from '../../store/solve/solve';
import { gameName } from '../../text/games';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { Icon } from '../common/Icon';
import { useApp } from '../context';
import { describeGoal, stuckCards } from './describeLine';
import { DraftSolution } from './DraftSolution';
import { EditTools, Keypad } from './Keypad';
import { Odds } from './Odds';
import { MICROSOFT_NAME, Options } from './Options';
import { PasteDialog } from './PasteDialog';
import { Places } from './Places';
import { Result } from './Result';
import styles from './SolveScreen.module.css';
import { Status, pasteFault } from './Status';
import { useAnswer } from '../useAnswer';
import { useDraft, useDraftStore } from './useDraft';
import { useEntryKeys } from './useEntryKeys';

function Setup({ draft, onClick }: { readonly draft: Draft; readonly onClick: () => void }): ReactElement {
  const goal = goalOf(draft);
  const plain = draft.game.rules.goal === 'board' ? t`Clear the board` : t`Win the game`;
  return (
    <button className={styles.setup} aria-haspopup="dialog" onClick={onClick}>
      <span className="unseen">{t`Game and goal`}</span>
      <b>{draft.emptyWaste ? MICROSOFT_NAME : gameName(draft.game)}</b>
      <span>{goal ? describeGoal(goal) : plain}</span>
      <Icon name="down" />
    </button>
  );
}

export function SolveScreen(): ReactElement {
  const app = useApp();
  const store = useDraftStore();
  const draft = useDraft((state) => state.draft);
  const pasted = useDraft((state) => state.pasted);
  const [layer, setLayer] = useState<'paste' | 'options' | 'steps' | null>(null);
  const screen = useRef<HTMLDivElement>(null);
  useEntryKeys(screen, store);

  // The cursor is left out, so that tapping a place does not solve the deal again.
  const { game, emptyWaste, goal, cells, wasteSizes, redealsLeft, removed } = draft;
  const { checked, wanted } = useMemo(() => {
    const entry = { game, emptyWaste, goal, cells, wasteSizes, redealsLeft, removed, cursor: null };
    const result = checkDraft(entry);
    const known = result.ok && result.value.unseen.length === 0;
    return {
      checked: result,
      wanted: known ? { position: result.value.position, goal: goalOf(entry) } : null,
    };
  }, [game, emptyWaste, goal, cells, wasteSizes, redealsLeft, removed]);
  const asked = useAnswer('bestLine', wanted);

  const entered = checked.ok && draft.cursor === null ? checked.value : null;
  const fault = checked.ok ? null : checked.error;
  const reason = asked.answer?.reason;
  const marked = entered && reason ? placesOfCards(draft, stuckCards(reason)) : (fault?.places ?? []);
  const close = (): void => setLayer(null);

  function show(): void {
    beginSteps(app, entered!.position);
    setLayer('steps');
  }

  const actions = (
    <Button look="quiet" icon="copy" onClick={() => setLayer('paste')}>
      {t`Paste`}
    </Button>
  );
  return (
    <Dialog
      title={t`Solve your own deal`}
      size="full"
      actions={actions}
      onClose={() => openDialog(app, null)}
    >
      <div ref={screen} className={styles.screen}>
        <Setup draft={draft} onClick={() => setLayer('options')} />
        <Places draft={draft} marked={pasteFault(pasted) ? [...marked, ...blanksOf(draft)] : marked} />
        <div className={styles.controls}>
          <Status draft={draft} fault={fault} />
          {!entered ? (
            <Keypad draft={draft} />
          ) : wanted ? (
            <Result
              entered={entered}
              asked={asked}
              onShow={show}
              onPlay={() => void playDraft(app, entered.position)}
            />
          ) : (
            <Odds draft={draft} entered={entered} />
          )}
          <EditTools draft={draft} />
        </div>
      </div>
      {layer === 'paste' && <PasteDialog onClose={close} />}
      {layer === 'options' && <Options onClose={close} />}
      {layer === 'steps' && entered && asked.answer && (
        <DraftSolution entered={entered} best={asked.answer} onClose={close} />
      )}
    </Dialog>
  );
}
