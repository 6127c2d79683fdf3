import { t } from '@lingui/core/macro';
import { startTransition, useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react';
import type { Result } from '../../engine/result';
import type { Progress } from '../../progress/progress';
import { forExport, formatFile, readFile } from '../../progress/transfer/file';
import type { SendFault } from '../../progress/transfer/link';
import { summarise } from '../../progress/transfer/merging';
import { orReport } from '../../store/page/late';
import {
  bringBackProgress,
  canUndoImport,
  deleteOldProgress,
  importProgress,
  resetProgress,
  undoImport,
} from '../../store/saving/replace';
import { downloadDamaged, readRest } from '../../store/saving/saving';
import { closeOverlays } from '../../store/update';
import { sentences } from '../../text/format';
import { Button } from '../common/Button';
import controls from '../common/controls.module.css';
import { Dialog } from '../common/Dialog';
import { lazyPart } from '../common/lazyPart';
import { reveal } from '../common/reveal';
import { useApp, useSelect } from '../context';
import { ImportQuestion, Question } from './questions';
import { describeContents, describeRefusal } from './words';

const Send = lazyPart(() => import('./Send').then((file) => file.Send));

type Step =
  | { kind: 'send' | 'reset' | 'delete' | 'reading' }
  | { kind: 'import'; incoming: Progress; from: 'file' | 'link' }
  | { kind: 'done' | 'error'; text: string };

type Report = (worked: boolean, text: string) => void;

/** The last import and the progress set aside, while there is either. */
function WaysBack({ report, onDelete }: { report: Report; onDelete: () => void }): ReactElement {
  const app = useApp();
  const layers = useSelect((state) => state.layers);
  const { imported, aside } = layers;
  const old = imported?.replaced ? undefined : aside.at(-1);
  const back = t`Your earlier progress is back.`;
  return (
    <>
      <p className={controls.soft}>
        {t`What you had before is still kept. Undoing brings it back, with the games that you have played since.`}
      </p>
      <div className={controls.row}>
        {canUndoImport(layers) && (
          <Button onClick={() => report(undoImport(app), back)}>{t`Undo the import`}</Button>
        )}
        {old && (
          <Button onClick={() => report(bringBackProgress(app), back)}>
            {old.by === 'reset' ? t`Undo the reset` : t`Bring back the old progress`}
          </Button>
        )}
        {aside.length > 0 && <Button look="quiet" onClick={onDelete}>{t`Delete the old progress`}</Button>}
      </div>
    </>
  );
}

/** Export, sending, import and reset, with one question open at a time. */
export function YourData({ opensOn = null }: { opensOn?: Step | null }): ReactElement {
  const app = useApp();
  const unsaved = useSelect((state) => state.unsaved);
  const received = useSelect((state) => state.received);
  const hasWayBack = useSelect(({ layers }) => canUndoImport(layers) || layers.aside.length > 0);
  const [hasDamaged] = useState(() => Object.keys(app.storage.shelf.damagedTexts()).length > 0);
  const picker = useRef<HTMLInputElement>(null);
  const [step, setStep] = useState(opensOn);
  const progress = (): Progress => app.store.getState().progress;

  function conclude(kind: 'done' | 'error', text: string): void {
    setStep({ kind, text });
    app.store.setState({ received: null });
  }
  const refuse = (cause: string): void => conclude('error', sentences(cause, t`Nothing was changed.`));
  const report: Report = (worked, text) =>
    worked ? conclude('done', text) : refuse(t`This browser’s storage is full or blocked.`);
  const cancel = (): void => conclude('done', t`Nothing was changed.`);

  function ask(read: Result<Progress, SendFault>, from: 'file' | 'link'): void {
    if (read.ok) setStep({ kind: 'import', incoming: read.value, from });
    else refuse(describeRefusal(read.error, from));
  }
  function accept(incoming: Progress, how: 'merge' | 'replace'): void {
    const worked = importProgress(app, incoming, how);
    const here = describeContents(summarise(progress()));
    report(worked, sentences(t`Progress was imported.`, t`This device has ${here}.`));
  }
  async function receiveFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) ask(await readFile(file, progress()), 'file');
    input.value = '';
  }
  const onReceived = useEffectEvent((read: Result<Progress, SendFault>) => ask(read, 'link'));
  useEffect(() => {
    if (!received) return;
    void orReport(app, import('./Send')).then((send) => {
      readRest(app);
      if (send) onReceived(send.unpackProgress(received, app.store.getState().progress));
    });
  }, [app, received]);

  const exportFile = (): void =>
    app.platform.download(
      `pyramid-solitaire-${app.platform.today()}.json`,
      formatFile(forExport(progress())),
    );
  const told = step && 'text' in step ? step : null;
  return (
    <>
      {/* A link asks one thing, so nothing else is offered until it is answered. */}
      {!received && (
        <>
          <p className={unsaved ? controls.error : controls.soft}>
            {unsaved
              ? t`Some progress is not saved, because this browser’s storage is full or blocked. An export holds all of it.`
              : t`It is kept in this browser alone. Send it to another device, or export it to keep a copy.`}
          </p>
          <div className={controls.row}>
            <Button
              aria-expanded={step?.kind === 'send'}
              onClick={() => startTransition(() => setStep({ kind: 'send' }))}
            >{t`Send to my other device`}</Button>
            <Button onClick={exportFile}>{t`Export progress`}</Button>
            <Button onClick={() => picker.current!.click()}>{t`Import progress`}</Button>
            <Button onClick={() => setStep({ kind: 'reset' })}>{t`Reset progress`}</Button>
            {hasDamaged && (
              <Button onClick={() => downloadDamaged(app)}>{t`Download damaged records`}</Button>
            )}
            <input
              ref={picker}
              type="file"
              accept=".json,application/json"
              hidden
              onChange={({ target }) => void receiveFile(target)}
            />
          </div>
        </>
      )}
      {step?.kind === 'send' && (
        <div ref={reveal} className={controls.box} tabIndex={-1}>
          <Send onReceive={(incoming) => setStep({ kind: 'import', incoming, from: 'link' })} />
        </div>
      )}
      {step?.kind === 'reset' && (
        <Question
          text={t`This clears your statistics, days done, journey and unfinished games. Your settings stay, and you can undo it.`}
          onCancel={cancel}
        >
          <Button look="danger" onClick={() => report(resetProgress(app), t`Progress was reset.`)}>
            {t`Yes, reset progress`}
          </Button>
        </Question>
      )}
      {step?.kind === 'import' && (
        <ImportQuestion
          incoming={step.incoming}
          from={step.from}
          onImport={(how) => accept(step.incoming, how)}
          onCancel={cancel}
        />
      )}
      {step?.kind === 'delete' && (
        <Question
          text={t`This deletes for good what you had before. Your present progress stays.`}
          onCancel={cancel}
        >
          <Button
            look="danger"
            onClick={() => report(deleteOldProgress(app), t`The old progress was deleted.`)}
          >
            {t`Yes, delete it`}
          </Button>
        </Question>
      )}
      {(told || (!step && hasWayBack)) && (
        <div key={told?.text} ref={told && reveal} className={controls.box} tabIndex={-1}>
          {told && (
            <p className={told.kind === 'error' ? controls.error : undefined} role="alert">
              {told.text}
            </p>
          )}
          {hasWayBack && <WaysBack report={report} onDelete={() => setStep({ kind: 'delete' })} />}
        </div>
      )}
    </>
  );
}

/** The same by itself, for a link that holds progress and for a browser that may erase it. */
export function SendDialog(): ReactElement {
  const app = useApp();
  const [kind] = useState(app.store.getState().received ? ('reading' as const) : ('send' as const));
  return (
    <Dialog title={t`Your data`} onClose={() => closeOverlays(app)}>
      <YourData opensOn={{ kind }} />
    </Dialog>
  );
}
