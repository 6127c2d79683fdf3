import { t } from '@lingui/core/macro';
import { useState, type ReactElement } from 'react';
import { copy, share, type Shared } from '../../platform/share';
import controls from './controls.module.css';
import { Dialog } from './Dialog';

function CopyByHand({ text, onClose }: { text: string; onClose: () => void }): ReactElement {
  return (
    // The table's keys must not act behind it.
    <div role="presentation" onKeyDown={(event) => event.stopPropagation()}>
      <Dialog title={t`Copy by hand`} size="narrow" onClose={onClose}>
        <p>{t`The browser would not share or copy this. Select it and copy it yourself.`}</p>
        <textarea
          className={controls.input}
          readOnly
          rows={5}
          aria-label={t`Text to copy`}
          value={text}
          onFocus={({ target }) => target.select()}
        />
      </Dialog>
    </div>
  );
}

interface Sharing {
  /** Through the system's share sheet, else the clipboard. */
  share(text: string): void;
  copy(text: string): void;
  /** The text last put on the clipboard. */
  readonly copied: string | null;
  /** To be drawn anywhere: where the browser refuses, a dialog with the text. */
  readonly byHand: ReactElement | null;
}

export function useSharing(): Sharing {
  const [last, setLast] = useState<{ text: string; outcome: Shared } | null>(null);
  const by =
    (send: (text: string) => Promise<Shared>) =>
    (text: string): void =>
      void send(text).then((outcome) => setLast({ text, outcome }));
  return {
    share: by(share),
    copy: by(copy),
    copied: last?.outcome === 'copied' ? last.text : null,
    byHand: last?.outcome === 'failed' ? <CopyByHand text={last.text} onClose={() => setLast(null)} /> : null,
  };
}
