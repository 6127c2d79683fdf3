import { t } from '@lingui/core/macro';
import { startTransition, useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react';
import type { Result } from '../../engine/result';
import type { Progress } from '../../progress/progress';
import { readFile } from '../../progress/transfer/file';
import type { SendFault } from '../../progress/transfer/link';
import { summarise, type Dropped } from '../../progress/transfer/merging';
import { orReport } from '../../store/page/late';
import { deleteOldProgress, importProgress, resetProgress } from '../../store/saving/replace';
import { downloadDamaged, save } from '../../store/saving/saving';
import { closeOverlays } from '../../store/update';
import { sentences } from '../../text/format';
import { Button } from '../common/Button';
import controls from '../common/controls.module.css';
import { Dialog } from '../common/Dialog';
import { lazyPart } from '../common/lazyPart';
import { reveal } from '../common/reveal';
import { useApp, useSelect } from '../context';
import { exportOf } from './exportOf';
import { ImportQuestion, Question } from './questions';
import { WaysBack, costOf, hasWayBack, type WayBack } from './WaysBack';
import styles from './YourData.module.css';
import { describeContents, describeRefusal } from './words';

const Send = lazyPart(() => import('./Send').then((file) => file.Send));

type Step =
  | { kind: 'send' | 'reset' | 'resetForGood' | 'reading' }
  | { kind: 'import'; incoming: Progress; from: 'file' | 'link' }
  | { kind: 'back'; way: WayBack; dropped: Dropped }
  | { kind: 'delete'; contents: string }
  | { kind: 'done' | 'error'; text: string };

/** Export, sending, import and reset, with one question open at a time. */
export function YourData({ opensOn = null }: { opensOn?: Step | null }): ReactElement {
  const app = useApp();
  const unsaved = useSelect((state) => state.unsaved);
  const received = useSelect((state) => state.received);
  const canGoBack = useSelect(hasWayBack);
  const [hasDamaged] = useState(() => Object.keys(app.storage.shelf.damagedTexts()).length > 0);
  const picker = useRef<HTMLInputElement>(null);
  const [step, setStep] = useState(opensOn);
  const progress = (): Progress => app.store.getState().progress;

  function conclude(kind: 'done' | 'error', text: string): void {
    setStep({ kind, text });
    app.store.setState({ received: null });
  }
  const refuse = (cause: string): void => conclude('error', sentences(cause, t`Nothing was changed.`));
  const report = (worked: boolean, text: string): void =>
    worked ? conclude('done', text) : refuse(t`This browser’s storage is full or blocked.`);
  const cancel = (): void => conclude('done', t`Nothing was changed.`);

  function ask(read: Result<Progress, SendFault>, from: 'file' | 'link'): void {
    if (read.ok) setStep({ kind: 'import', incoming: read.value, from });
    else refuse(describeRefusal(read.error, from));
  }
  function reportContents(worked: boolean, done: string): void {
    const here = describeContents(summarise(progress()));
    report(worked, sentences(done, t`This device has ${here}.`));
  }
  const goBack = ({ take, done }: WayBack): void => reportContents(take(app), done);
  function askBack(way: WayBack): void {
    const dropped = costOf(app, way);
    if (dropped) setStep({ kind: 'back', way, dropped });
    else goBack(way);
  }
  function reset(isForGood: boolean): void {
    const worked = resetProgress(app, isForGood);
    if (worked || isForGood) report(worked, t`Progress was reset.`);
    else setStep({ kind: 'resetForGood' });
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
      save(app);
      if (send) onReceived(send.unpackProgress(received, app.store.getState().progress));
    });
  }, [app, received]);

  function exportFile(): void {
    const { name, text, leftOut } = exportOf(app);
    app.platform.download(`${name}.json`, text);
    if (leftOut) conclude('error', leftOut);
  }
  const told = step && 'text' in step ? step : null;
  return (
    <>
      {/* A link asks one thing, so nothing else is offered until it is answered. */}
      {!received && (
        <>
          <p className={unsaved ? controls.error : controls.soft}>
            {unsaved
              ? t`Some progress is not saved, because this browser’s storage is full or blocked. An export holds all of it.`
              : t`It is kept in this browser alone.`}
          </p>
          <div className={styles.actions}>
            <Button
              icon="share"
              aria-expanded={step?.kind === 'send'}
              onClick={() => startTransition(() => setStep({ kind: 'send' }))}
            >{t`Send to my other device`}</Button>
            <Button onClick={exportFile}>{t`Export progress`}</Button>
            <Button onClick={() => picker.current!.click()}>{t`Import progress`}</Button>
            <Button look="danger" onClick={() => setStep({ kind: 'reset' })}>{t`Reset progress`}</Button>
            {hasDamaged && (
              <Button onClick={() => downloadDamaged(app)}>{t`Download damaged records`}</Button>
            )}
            <input
              ref={picker}
              type="file"
              accept=".json,.txt,application/json,text/plain"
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
          text={t`This clears your statistics, days done, journey, rivals and unfinished games. Your settings stay, and you can undo it.`}
          onCancel={cancel}
        >
          <Button look="danger" onClick={() => reset(false)}>
            {t`Yes, reset progress`}
          </Button>
        </Question>
      )}
      {step?.kind === 'resetForGood' && (
        <Question
          text={t`This browser’s storage has no room to set your progress aside. You can delete it for good instead. Export it first, to keep a copy.`}
          onCancel={cancel}
        >
          <Button primary onClick={exportFile}>{t`Export progress`}</Button>
          <Button look="danger" onClick={() => reset(true)}>{t`Delete it for good`}</Button>
        </Question>
      )}
      {step?.kind === 'back' && (
        <Question
          text={t`This merges what was set aside with your present progress.`}
          dropped={step.dropped}
          onCancel={cancel}
        >
          <Button primary onClick={() => goBack(step.way)}>
            {step.way.label}
          </Button>
        </Question>
      )}
      {step?.kind === 'import' && (
        <ImportQuestion
          incoming={step.incoming}
          from={step.from}
          onImport={(how) =>
            reportContents(importProgress(app, step.incoming, how), t`Progress was imported.`)
          }
          onCancel={cancel}
        />
      )}
      {step?.kind === 'delete' && (
        <Question
          text={t`This deletes for good what is set aside: ${{ contents: step.contents }}. Your present progress stays.`}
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
      {(told || (!step && canGoBack)) && (
        <div key={told?.text} ref={told && reveal} className={controls.box} tabIndex={-1}>
          {told && (
            <p className={told.kind === 'error' ? controls.error : undefined} role="alert">
              {told.text}
            </p>
          )}
          {canGoBack && (
            <WaysBack onTake={askBack} onDelete={(contents) => setStep({ kind: 'delete', contents })} />
          )}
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
