import { t } from '@lingui/core/macro';
import { useLayoutEffect, useState, type ReactElement } from 'react';
import { PROGRESS_LINK } from '../../notation/link';
import { eviction, type Eviction } from '../../platform/device';
import { canShareFile, fullLink, shareFile } from '../../platform/share';
import { withEarnings } from '../../progress/count';
import type { Progress } from '../../progress/progress';
import { LINK_LIMITS, packProgress, unpackProgress, type Sent } from '../../progress/transfer/link';
import { summarise } from '../../progress/transfer/merging';
import { openPasted } from '../../store/rivals/rivals';
import { noteSending } from '../../store/saving/sending';
import { sentences } from '../../text/format';
import { Button } from '../common/Button';
import controls from '../common/controls.module.css';
import { EntryField, LinkField } from '../common/fields';
import { useSharing } from '../common/useSharing';
import { useApp, useSelect } from '../context';
import { exportOf } from './exportOf';
import { QrCode, roomInCode } from './QrCode';
import { describeLeftOut, describeRefusal } from './words';

export { unpackProgress };

function describeRisk({ browser, home }: Eviction): string {
  const advice = {
    'home-screen': t`On your Home Screen the game is spared, but it starts empty. Copy the link, choose “Add to Home Screen” in the Share menu, open the new icon and paste the link there.`,
    dock: t`In the Dock the game is spared, but it starts empty. Copy the link, choose “Add to Dock” in the File menu, open the new icon and paste the link there.`,
  };
  return sentences(
    browser
      ? t`${browser} may erase a site’s data after seven days without a visit.`
      : t`This browser may erase a site’s data after seven days without a visit.`,
    home ? advice[home] : t`Keep the link or an exported file somewhere safe.`,
  );
}

function Packed(): ReactElement {
  const app = useApp();
  const { share, copy, copied, byHand } = useSharing();
  // As it stood when this was opened: a code that changes cannot be scanned.
  const [{ whole, code, link }] = useState(() => {
    const { progress, attempt } = app.store.getState();
    const site = fullLink('').length;
    const within = (room: number, most = room): Sent =>
      packProgress(progress, attempt.id, room - site, most - site);
    const code = within(Math.min(LINK_LIMITS.code, roomInCode()), roomInCode());
    return { whole: summarise(progress), code, link: within(LINK_LIMITS.made) };
  });
  const address = fullLink(link.fragment);
  const [lacking, setLacking] = useState<string | null>(null);
  const isLong = address.length > LINK_LIMITS.message;
  const sharesFile = isLong && canShareFile();
  async function sendFile(): Promise<void> {
    const { name, text, leftOut } = exportOf(app);
    setLacking(leftOut);
    if (!(await shareFile(name, text))) app.platform.download(`${name}.json`, text);
  }
  const leftOut = ({ progress }: Sent): string => describeLeftOut(summarise(withEarnings(progress)), whole);
  return (
    <>
      <QrCode text={fullLink(code.fragment)} />
      <p>{t`Scan the code with the other device’s camera, or open the link there. Nothing is uploaded: your progress is inside them.`}</p>
      {!code.isWhole && (
        <p className={controls.soft}>
          {sentences(
            t`The code has no room for ${{ parts: leftOut(code) }}.`,
            link.isWhole
              ? t`The link holds the rest.`
              : t`The link has no room for ${{ parts: leftOut(link) }}. An exported file holds everything.`,
          )}
        </p>
      )}
      <LinkField label={t`Link`} link={address}>
        <Button aria-live="polite" onClick={() => copy(address)}>
          {copied ? t`Copied` : t`Copy`}
        </Button>
        {'share' in navigator && (
          <Button onClick={() => (sharesFile ? void sendFile() : share(address))}>{t`Share`}</Button>
        )}
      </LinkField>
      {isLong && (
        <p className={controls.soft}>
          {sharesFile
            ? t`A messenger may cut a link this long, so Share sends a file. On the other device, choose “Import progress”.`
            : t`A messenger may cut a link this long. An exported file is safer.`}
        </p>
      )}
      {lacking && (
        <p className={controls.error} role="alert">
          {lacking}
        </p>
      )}
      {byHand}
    </>
  );
}

/** The player's id goes along, and may have to be made first. */
function Outgoing(): ReactElement | false {
  const app = useApp();
  useLayoutEffect(() => noteSending(app), [app]);
  return useSelect(({ progress }) => Object.keys(progress.me).length > 0) && <Packed />;
}

interface Props {
  readonly onReceive: (incoming: Progress) => void;
}

/** An installed game on iOS is never handed a link, so there it has to be pasted. */
function Incoming({ onReceive }: Props): ReactElement {
  const app = useApp();
  function take(text: string): string | void {
    if (!text.includes(PROGRESS_LINK) && openPasted(app, text)) return;
    const read = unpackProgress(text, app.store.getState().progress);
    return read.ok ? onReceive(read.value) : describeRefusal(read.error, 'link');
  }
  return (
    <EntryField
      aria-label={t`Paste here from your other device`}
      placeholder={t`Paste a link here`}
      button={t`Receive`}
      take={take}
    />
  );
}

export function Send({ onReceive }: Props): ReactElement {
  const risk = eviction();
  return risk?.installed ? (
    <>
      <p>{t`This app cannot see what you played in the browser. There, choose “Send to my other device” under Statistics and copy the link. Then paste it here.`}</p>
      <Incoming onReceive={onReceive} />
      <Outgoing />
    </>
  ) : (
    <>
      {risk && <p>{describeRisk(risk)}</p>}
      <Outgoing />
      <Incoming onReceive={onReceive} />
    </>
  );
}
