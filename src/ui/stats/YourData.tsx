import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { appleHome } from '../../platform/device';
import { formatBackup, summarise } from '../../progress/backup';
import type { Progress } from '../../progress/progress';
import { openDialog } from '../../store/page/overlay';
import {
  UNDO_STEPS,
  forgetReplaced,
  importProgress,
  resetProgress,
  undoReplace,
} from '../../store/saving/replace';
import { downloadDamaged } from '../../store/saving/saving';
import { dataText } from '../../text/en/data';
import { moveText } from '../../text/en/move';
import { Button } from '../common/Button';
import controls from '../common/controls.module.css';
import { useApp, useSelect } from '../context';
import { useText } from '../useText';
import { describeBackupFault, describeRefusal, readBackup } from './readBackup';

type Step =
  | { kind: 'reset' | 'forget' }
  | { kind: 'import'; file: Progress }
  | { kind: 'done' | 'error'; text: string };

const reveal = (element: HTMLElement | null): void => {
  element?.focus();
  element?.scrollIntoView({ block: 'nearest' });
};

function Question({
  text,
  note,
  children,
}: {
  text: string;
  note?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div ref={reveal} className={controls.box} role="group" aria-label={text} tabIndex={-1}>
      <p>{text}</p>
      {note && <p className={controls.soft}>{note}</p>}
      <div className={controls.row}>{children}</div>
    </div>
  );
}

export function YourData(): ReactElement {
  const app = useApp();
  const [t, move] = [useText(dataText), useText(moveText)];
  const progress = useSelect((state) => state.progress);
  const replaced = useSelect((state) => state.replaced);
  const unsaved = useSelect((state) => state.unsaved);
  const hasDamaged = useSelect((state) => state.hasDamaged);
  const picker = useRef<HTMLInputElement>(null);
  const [step, setStep] = useState<Step | null>(null);

  const report = (worked: boolean, text: string, refusal = t.noRoom): void =>
    setStep(worked ? { kind: 'done', text } : { kind: 'error', text: refusal });
  const reportStep = (worked: boolean, text: string): void => report(worked, text, describeRefusal(app, t));
  const exportFile = (): void =>
    app.platform.download(`pyramid-solitaire-${app.platform.today()}.json`, formatBackup(progress));

  async function choose(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const read = await readBackup(file, progress);
    input.value = '';
    setStep(
      read.ok
        ? { kind: 'import', file: read.value }
        : { kind: 'error', text: t.refused(describeBackupFault(read.error, t)) },
    );
  }

  const cancel = <Button onClick={() => report(true, t.unchanged)}>{t.cancel}</Button>;
  return (
    <>
      <h3>{t.title}</h3>
      <p className={unsaved ? controls.error : controls.soft}>{unsaved ? t.unsaved : t.intro}</p>
      <div className={controls.row}>
        <Button onClick={exportFile}>{t.export}</Button>
        <Button onClick={() => picker.current!.click()}>{t.import}</Button>
        <Button onClick={() => setStep({ kind: 'reset' })}>{t.reset}</Button>
        {appleHome() && <Button onClick={() => openDialog(app, 'move')}>{move.title}</Button>}
        {hasDamaged && <Button onClick={() => downloadDamaged(app)}>{t.damaged}</Button>}
        <input
          ref={picker}
          type="file"
          accept=".json,application/json"
          hidden
          onChange={(event) => void choose(event.target)}
        />
      </div>
      {step?.kind === 'reset' && (
        <Question text={t.askReset}>
          <Button look="danger" onClick={() => reportStep(resetProgress(app), t.done.reset)}>
            {t.confirmReset}
          </Button>
          {cancel}
        </Question>
      )}
      {step?.kind === 'import' && (
        <Question text={t.askImport(summarise(step.file), summarise(progress))} note={t.importNote}>
          <Button primary onClick={() => reportStep(importProgress(app, step.file, 'merge'), t.done.import)}>
            {t.merge}
          </Button>
          <Button onClick={() => reportStep(importProgress(app, step.file, 'replace'), t.done.import)}>
            {t.replace}
          </Button>
          {cancel}
        </Question>
      )}
      {step?.kind === 'forget' && (
        <Question text={t.askForget}>
          <Button look="danger" onClick={() => report(forgetReplaced(app), t.forgotten)}>
            {t.confirmForget}
          </Button>
          {cancel}
        </Question>
      )}
      {(!step || 'text' in step) && (
        <div
          key={step?.text}
          ref={step && reveal}
          className={step || replaced ? controls.box : undefined}
          tabIndex={-1}
        >
          {step && (
            <p className={step.kind === 'error' ? controls.error : undefined} role="alert">
              {step.text}
            </p>
          )}
          {replaced && (
            <>
              <p className={controls.soft}>{t.undoNote(UNDO_STEPS)}</p>
              <div className={controls.row}>
                <Button onClick={() => report(undoReplace(app), t.undone)}>
                  {t.undo[replaced === 'reset' ? 'reset' : 'import']}
                </Button>
                <Button look="quiet" onClick={() => setStep({ kind: 'forget' })}>
                  {t.forget}
                </Button>
              </div>
            </>
          )}
        </div>
      )}
    </>
  );
}
