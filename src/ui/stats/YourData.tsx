import { plural, t } from '@lingui/core/macro';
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
import { Button } from '../common/Button';
import controls from '../common/controls.module.css';
import { useApp, useSelect } from '../context';
import { describeBackupFault, describeRefusal, readBackup, refused } from './readBackup';

type Step =
  | { kind: 'reset' | 'forget' }
  | { kind: 'import'; file: Progress }
  | { kind: 'done' | 'error'; text: string };

const reveal = (element: HTMLElement | null): void => {
  element?.focus();
  element?.scrollIntoView({ block: 'nearest' });
};

function contents(progress: Progress): string {
  const { played, wins, unfinished } = summarise(progress);
  return t`${plural(played, { one: '# game played', other: '# games played' })}, ${plural(wins, { one: '# win', other: '# wins' })} and ${plural(unfinished, { one: '# unfinished game', other: '# unfinished games' })}`;
}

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
  const progress = useSelect((state) => state.progress);
  const replaced = useSelect((state) => state.replaced);
  const unsaved = useSelect((state) => state.unsaved);
  const hasDamaged = useSelect((state) => state.hasDamaged);
  const picker = useRef<HTMLInputElement>(null);
  const [step, setStep] = useState<Step | null>(null);

  const report = (
    worked: boolean,
    text: string,
    refusal = t`This browser’s storage is full or blocked. Nothing was changed.`,
  ): void => setStep(worked ? { kind: 'done', text } : { kind: 'error', text: refusal });
  const reportStep = (worked: boolean, text: string): void => report(worked, text, describeRefusal(app));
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
        : { kind: 'error', text: refused(describeBackupFault(read.error)) },
    );
  }

  const cancel = <Button onClick={() => report(true, t`Nothing was changed.`)}>{t`Cancel`}</Button>;
  return (
    <>
      <h3>{t`Your data`}</h3>
      <p className={unsaved ? controls.error : controls.soft}>
        {unsaved
          ? t`Some progress is not saved, because this browser’s storage is full or blocked. An export holds all of it.`
          : t`It is kept in this browser alone. Export it to keep a copy, or to move to another device.`}
      </p>
      <div className={controls.row}>
        <Button onClick={exportFile}>{t`Export progress`}</Button>
        <Button onClick={() => picker.current!.click()}>{t`Import progress`}</Button>
        <Button onClick={() => setStep({ kind: 'reset' })}>{t`Reset progress`}</Button>
        {appleHome() && <Button onClick={() => openDialog(app, 'move')}>{t`Move to the Home Screen`}</Button>}
        {hasDamaged && <Button onClick={() => downloadDamaged(app)}>{t`Download damaged records`}</Button>}
        <input
          ref={picker}
          type="file"
          accept=".json,application/json"
          hidden
          onChange={(event) => void choose(event.target)}
        />
      </div>
      {step?.kind === 'reset' && (
        <Question
          text={t`This clears the statistics, daily calendars and unfinished games of every game. Your settings stay, and you can undo it.`}
        >
          <Button look="danger" onClick={() => reportStep(resetProgress(app), t`Progress was reset.`)}>
            {t`Yes, reset progress`}
          </Button>
          {cancel}
        </Question>
      )}
      {step?.kind === 'import' && (
        <Question
          text={t`The file holds ${{ file: contents(step.file) }}. This device has ${{ here: contents(progress) }}.`}
          note={t`Merging keeps both, and counts no game twice. Replacing keeps only the file, with its settings. You can undo either.`}
        >
          <Button
            primary
            onClick={() => reportStep(importProgress(app, step.file, 'merge'), t`Progress was imported.`)}
          >
            {t`Merge with my progress`}
          </Button>
          <Button
            onClick={() => reportStep(importProgress(app, step.file, 'replace'), t`Progress was imported.`)}
          >
            {t`Replace my progress`}
          </Button>
          {cancel}
        </Question>
      )}
      {step?.kind === 'forget' && (
        <Question text={t`This deletes for good what you had before. Your present progress stays.`}>
          <Button look="danger" onClick={() => report(forgetReplaced(app), t`The old progress was deleted.`)}>
            {t`Yes, delete it`}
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
              <p
                className={controls.soft}
              >{t`What you had before is still kept. Undoing brings it back, with the games that you have played since. You can go back up to ${{ steps: UNDO_STEPS }} steps.`}</p>
              <div className={controls.row}>
                <Button onClick={() => report(undoReplace(app), t`Your earlier progress is back.`)}>
                  {replaced === 'reset' ? t`Undo the reset` : t`Undo the import`}
                </Button>
                <Button look="quiet" onClick={() => setStep({ kind: 'forget' })}>
                  {t`Delete the old progress`}
                </Button>
              </div>
            </>
          )}
        </div>
      )}
    </>
  );
}
