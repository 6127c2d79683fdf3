import { useMemo, useRef, useState, type ReactElement } from 'react';
import { blanksOf, goalOf, type Draft } from '../../editor/draft';
import { checkDraft, placesOfCards } from '../../editor/position';
import { openDialog } from '../../store/page/overlay';
import { beginSteps, playDraft } from '../../store/solve/solve';
import { gameText } from '../../text/en/games';
import { solveText } from '../../text/en/solve';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { Icon } from '../common/Icon';
import { useApp } from '../context';
import { useText } from '../useText';
import { stuckCards } from './describeLine';
import { DraftSolution } from './DraftSolution';
import { EditTools, Keypad } from './Keypad';
import { Odds } from './Odds';
import { Options } from './Options';
import { PasteDialog } from './PasteDialog';
import { Places } from './Places';
import { Result } from './Result';
import styles from './SolveScreen.module.css';
import { Status, pasteFault } from './Status';
import { useAnswer } from '../useAnswer';
import { useDraft, useDraftStore } from './useDraft';
import { useEntryKeys } from './useEntryKeys';

function Setup({ draft, onClick }: { readonly draft: Draft; readonly onClick: () => void }): ReactElement {
  const t = useText(solveText).options;
  const { name } = useText(gameText);
  const goal = goalOf(draft);
  const plain = draft.game.rules.goal === 'board' ? t.goals.win : t.winGame;
  return (
    <button className={styles.setup} aria-haspopup="dialog" onClick={onClick}>
      <span className="unseen">{t.title}</span>
      <b>{draft.emptyWaste ? t.microsoft : name(draft.game)}</b>
      <span>{goal ? t.summary(goal.kind === 'rank' ? goal.rank : null, goal.target) : plain}</span>
      <Icon name="down" />
    </button>
  );
}

export function SolveScreen(): ReactElement {
  const app = useApp();
  const t = useText(solveText);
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
      {t.paste.open}
    </Button>
  );
  return (
    <Dialog title={t.title} size="full" actions={actions} onClose={() => openDialog(app, null)}>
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
              onPlay={() => playDraft(app, entered.position)}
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
