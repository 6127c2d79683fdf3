import { t } from '@lingui/core/macro';
import { useId, useState, type ChangeEvent, type ReactElement } from 'react';
import { fullLink } from '../../platform/share';
import { NAME_LENGTH } from '../../progress/records/rivals';
import { withResults } from '../../progress/rivals/link';
import type { Contest } from '../../progress/rivals/results';
import { myStanding, myself, standingsOn } from '../../progress/rivals/standings';
import { chooseName } from '../../store/rivals/own';
import { Button } from '../common/Button';
import controls from '../common/controls.module.css';
import { LinkField } from '../common/fields';
import { useSharing } from '../common/useSharing';
import { useApp, useSelect } from '../context';
import styles from './Rivals.module.css';

interface Props {
  readonly contest: Contest;
  /** The query that deals its cards. */
  readonly query: string;
  /** What goes before the link. */
  readonly line: string;
  /** Why the player has no result, if there is more to say than that. */
  readonly excuse?: string | false;
}

/** Asks for a name, and sends a line with the link that holds the results. */
export function ShareForm({ contest, query, line, excuse }: Props): ReactElement {
  const app = useApp();
  const id = useId();
  const standings = useSelect(({ progress }) => standingsOn(progress, contest));
  const [typed, setTyped] = useState(myself(app.store.getState().progress).name);
  const { share, copy, copied, byHand } = useSharing();
  const link = withResults(fullLink(query), contest, standings);
  const text = `${line} ${link}`;
  const hasSheet = 'share' in navigator;

  function type({ target: { value }, nativeEvent }: ChangeEvent<HTMLInputElement>): void {
    // `maxLength` would count an emoji twice. Cutting a word that is being composed would spoil it.
    setTyped((nativeEvent as InputEvent).isComposing ? value : [...value].slice(0, NAME_LENGTH).join(''));
    chooseName(app, value);
  }
  return (
    <>
      <form className={styles.share} onSubmit={(event) => (event.preventDefault(), share(text))}>
        <label htmlFor={id}>{t`Your name`}</label>
        <input
          id={id}
          className={controls.input}
          type="text"
          dir="auto"
          autoComplete="nickname"
          enterKeyHint="send"
          placeholder={t`Optional`}
          aria-describedby={`${id}note`}
          value={typed}
          onChange={type}
        />
        <p id={`${id}note`} className={controls.soft}>
          {myStanding(standings)
            ? t`Your name travels in the link, with your moves and time. Nothing is uploaded.`
            : excuse || t`You have no result on these cards, so the link holds none of yours.`}
        </p>
        <blockquote className={controls.box}>{line}</blockquote>
        <LinkField label={t`Link`} link={link}>
          {hasSheet && (
            <Button aria-live="polite" onClick={() => copy(text)}>
              {copied === text ? t`Copied` : t`Copy`}
            </Button>
          )}
        </LinkField>
        <Button
          type="submit"
          primary
          icon={hasSheet ? 'share' : copied === text ? 'check' : 'copy'}
          aria-live="polite"
        >
          {hasSheet ? t`Send` : copied === text ? t`Copied. Paste it in a chat` : t`Copy message and link`}
        </Button>
      </form>
      {byHand}
    </>
  );
}
