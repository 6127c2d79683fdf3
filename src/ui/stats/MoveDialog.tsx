import { useState, type ReactElement } from 'react';
import { appleHome } from '../../platform/device';
import { formatBackup, parseBackup } from '../../progress/backup';
import { openDialog } from '../../store/page/overlay';
import { importProgress } from '../../store/saving/replace';
import { dataText } from '../../text/en/data';
import { moveText } from '../../text/en/move';
import { Button } from '../common/Button';
import controls from '../common/controls.module.css';
import { Dialog } from '../common/Dialog';
import { useApp } from '../context';
import { useText } from '../useText';
import { describeBackupFault, describeRefusal } from './readBackup';

/** An export and a merge by way of the clipboard, which is all that Safari and an installed app share. */
export function MoveDialog(): ReactElement {
  const app = useApp();
  const [t, data] = [useText(moveText), useText(dataText)];
  const home = appleHome() ?? 'browser';
  const { why, steps, button, done } = t[home];
  const [outcome, setOutcome] = useState<string | null>(null);

  async function copy(): Promise<string> {
    await navigator.clipboard.writeText(formatBackup(app.store.getState().progress));
    return done;
  }

  async function paste(): Promise<string> {
    const read = parseBackup(await navigator.clipboard.readText(), app.store.getState().progress);
    if (read.ok) return importProgress(app, read.value, 'merge') ? done : describeRefusal(app, data);
    const isBadPaste = ['empty', 'foreign', 'cut-short'].includes(read.error.code);
    return data.refused(isBadPaste ? t.notProgress : describeBackupFault(read.error, data));
  }

  const run = (): void =>
    void (home === 'browser' ? copy() : paste()).then(setOutcome, () => setOutcome(t.noClipboard));

  return (
    <Dialog title={t.title} size="narrow" onClose={() => openDialog(app, null)}>
      <p>{why}</p>
      <ol>
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <div className={controls.row}>
        <Button primary onClick={run}>
          {button}
        </Button>
      </div>
      <p className={outcome === done ? undefined : controls.error} role="status">
        {outcome}
      </p>
    </Dialog>
  );
}
