import { t } from '@lingui/core/macro';
import { useState, type ReactElement } from 'react';
import { appleHome } from '../../platform/device';
import { formatBackup, parseBackup } from '../../progress/backup';
import { openDialog } from '../../store/page/overlay';
import { importProgress } from '../../store/saving/replace';
import { Button } from '../common/Button';
import controls from '../common/controls.module.css';
import { Dialog } from '../common/Dialog';
import { useApp } from '../context';
import { describeBackupFault, describeRefusal, refused } from './readBackup';

/** An export and a merge by way of the clipboard, which is all that Safari and an installed app share. */
export function MoveDialog(): ReactElement {
  const app = useApp();
  const home = appleHome() ?? 'browser';
  const { why, steps, button, done } =
    home === 'browser'
      ? {
          why: t`Safari may erase a site’s data after seven days without a visit. A game on your Home Screen is spared, but it starts empty, so take your progress along:`,
          steps: [
            t`Copy your progress with the button below.`,
            t`In the browser’s Share menu, choose “Add to Home Screen”.`,
            t`Open the game from its new icon, and paste your progress when it asks.`,
          ],
          button: t`Copy my progress`,
          done: t`Copied. Now add the game to your Home Screen.`,
        }
      : {
          why: t`The game on your Home Screen cannot see what you played in Safari. Bring it here, and it joins what you have:`,
          steps: [
            t`Open the game in Safari, and find “Move to the Home Screen” under Statistics.`,
            t`Copy your progress there.`,
            t`Come back, and paste it with the button below.`,
          ],
          button: t`Paste my progress`,
          done: t`Your progress is here. From now on, play from this icon.`,
        };
  const [outcome, setOutcome] = useState<string | null>(null);

  async function copy(): Promise<string> {
    await navigator.clipboard.writeText(formatBackup(app.store.getState().progress));
    return done;
  }

  async function paste(): Promise<string> {
    const read = parseBackup(await navigator.clipboard.readText(), app.store.getState().progress);
    if (read.ok) return importProgress(app, read.value, 'merge') ? done : describeRefusal(app);
    const isBadPaste = ['empty', 'foreign', 'cut-short'].includes(read.error.code);
    return refused(
      isBadPaste
        ? t`What was pasted is incomplete, or is not progress from this game. Copy it in Safari again.`
        : describeBackupFault(read.error),
    );
  }

  const run = (): void =>
    void (home === 'browser' ? copy() : paste()).then(setOutcome, () =>
      setOutcome(
        t`The clipboard could not be used. Try again, or export and import a file under Statistics.`,
      ),
    );

  return (
    <Dialog title={t`Move to the Home Screen`} size="narrow" onClose={() => openDialog(app, null)}>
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
