import { t } from '@lingui/core/macro';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { withEarnings } from '../../progress/count';
import { recordsOf, type Progress } from '../../progress/progress';
import { broughtBy, droppedBy, summarise, type Dropped } from '../../progress/transfer/merging';
import { sentences } from '../../text/format';
import { Button } from '../common/Button';
import controls from '../common/controls.module.css';
import { reveal } from '../common/reveal';
import { useSelect } from '../context';
import { describeContents, describeDropped } from './words';

interface QuestionProps {
  readonly text: string;
  readonly dropped?: Dropped;
  readonly note?: string;
  readonly onCancel: () => void;
  readonly children: ReactNode;
}

export function Question({ text, dropped, note, onCancel, children }: QuestionProps): ReactElement {
  return (
    <div ref={reveal} className={controls.box} role="group" aria-label={text} tabIndex={-1}>
      <p>{text}</p>
      {dropped &&
        describeDropped(dropped).map((warning, at) => (
          <p key={at}>
            <b>{warning}</b>
          </p>
        ))}
      {note && <p className={controls.soft}>{note}</p>}
      <div className={controls.row}>
        {children}
        <Button onClick={onCancel}>{t`Cancel`}</Button>
      </div>
    </div>
  );
}

interface ImportProps {
  readonly incoming: Progress;
  readonly from: 'file' | 'link';
  readonly onImport: (how: 'merge' | 'replace') => void;
  readonly onCancel: () => void;
}

/** A link may hold only a part of some progress, so it is never offered in place of the whole. */
export function ImportQuestion({ incoming, from, onImport, onCancel }: ImportProps): ReactElement {
  const progress = useSelect((state) => state.progress);
  const today = useSelect((state) => state.today);
  const dropped = useMemo(() => droppedBy(incoming, progress, today), [incoming, progress, today]);
  const isNothingNew = useMemo(
    () => recordsOf(broughtBy(incoming, progress)).size === 0,
    [incoming, progress],
  );
  const there = describeContents(summarise(withEarnings(incoming)));
  const here = describeContents(summarise(progress));
  return (
    <Question
      text={sentences(
        from === 'file' ? t`The file holds ${there}.` : t`The link holds ${there}.`,
        isNothingNew ? t`This device has all of that already.` : t`This device has ${here}.`,
      )}
      dropped={dropped}
      note={sentences(
        dropped.copies.length + dropped.unfinished > 0
          ? t`Merging keeps every result, and counts no game twice.`
          : t`Merging keeps both, and counts no game twice.`,
        from === 'file'
          ? t`Replacing keeps only the file, with its settings. You can undo either.`
          : t`You can undo it.`,
      )}
      onCancel={onCancel}
    >
      <Button primary onClick={() => onImport('merge')}>{t`Merge with my progress`}</Button>
      {from === 'file' && <Button onClick={() => onImport('replace')}>{t`Replace my progress`}</Button>}
    </Question>
  );
}
