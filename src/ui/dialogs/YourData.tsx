import { useRef, useState, type ReactElement } from 'react';
import { decodeText } from '../../notation/deck/decodeText';
import { fail, type Result } from '../../engine/result';
import { MAX_BACKUP_BYTES, formatBackup, parseBackup, summarise } from '../../progress/backup';
import { counted } from '../../text/words';
import { download } from '../../platform/download';
import type { Progress } from '../../progress/progress';
import { importProgress, resetProgress } from '../../store/replace';
import { Button } from '../chrome/Button';
import { useApp } from '../context';
import styles from './Dialogs.module.css';

type Step =
  | { kind: 'reset' }
  | { kind: 'import'; progress: Progress }
  | { kind: 'done' | 'error'; text: string }
  | null;

async function readBackup(file: File, known: Progress): Promise<Result<Progress, { code: string }>> {
  if (file.size > MAX_BACKUP_BYTES) return fail({ code: 'too-large' });
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes ? parseBackup(decodeText(new Uint8Array(bytes)), known) : fail({ code: 'unreadable' });
}

function describe(progress: Progress): string {
  const { played, wins, unfinished } = summarise(progress);
  return `${counted(played, 'game')} played, ${counted(wins, 'win')} and ${counted(unfinished, 'game')} in progress`;
}

const reveal = (element: HTMLElement | null): void => {
  element?.focus();
  element?.scrollIntoView({ block: 'nearest' });
};

export function YourData(): ReactElement {
  const app = useApp();
  const picker = useRef<HTMLInputElement>(null);
  const [step, setStep] = useState<Step>(null);

  async function choose(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const read = await readBackup(file, app.store.getState().progress);
    input.value = '';
    setStep(
      read.ok
        ? { kind: 'import', progress: read.value }
        : { kind: 'error', text: `${read.error.code} Nothing was changed.` },
    );
  }

  function question(text: string, yes: string, act: () => string): ReactElement {
    return (
      <div key={yes} ref={reveal} className={styles.box} role="group" aria-label={text} tabIndex={-1}>
        <p>{text}</p>
        <div className={styles.row}>
          <Button primary onClick={() => setStep({ kind: 'done', text: act() })}>
            {yes}
          </Button>
          <Button onClick={() => setStep({ kind: 'done', text: 'Nothing was changed.' })}>Cancel</Button>
        </div>
      </div>
    );
  }

  return (
    <>
      <h3>Your data</h3>
      <p className={styles.soft}>
        It is kept in this browser alone. Export it to keep a copy, or to move to another device.
      </p>
      <div className={styles.row}>
        <Button
          onClick={() =>
            download(
              `pyramid-solitaire-${app.platform.today()}.json`,
              formatBackup(app.store.getState().progress),
            )
          }
        >
          Export progress
        </Button>
        <Button onClick={() => picker.current!.click()}>Import progress</Button>
        <Button onClick={() => setStep({ kind: 'reset' })}>Reset progress</Button>
        <input
          ref={picker}
          type="file"
          accept=".json,application/json"
          hidden
          onChange={(event) => void choose(event.target)}
        />
      </div>
      {step?.kind === 'reset' &&
        question(
          'This clears the statistics, daily calendars and games in progress of all six games. Your settings stay.',
          'Yes, reset progress',
          () => {
            resetProgress(app);
            return 'Progress was reset.';
          },
        )}
      {step?.kind === 'import' &&
        question(
          `The file holds ${describe(step.progress)}. It will replace your settings and the ${describe(app.store.getState().progress)} on this device.`,
          'Replace my progress',
          () =>
            importProgress(app, step.progress, 'replace')
              ? 'Progress was imported.'
              : 'Progress was imported, but could not be saved here. Keep the file.',
        )}
      {step && 'text' in step && (
        <p
          key={step.text}
          ref={reveal}
          className={step.kind === 'error' ? styles.error : undefined}
          role="alert"
          tabIndex={-1}
        >
          {step.text}
        </p>
      )}
    </>
  );
}
