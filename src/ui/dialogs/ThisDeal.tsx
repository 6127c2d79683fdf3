import { GAME_NAMES } from '../../text/words';
import { useState, type ReactElement, type SubmitEvent } from 'react';
import { hasChoices } from '../../engine/rules';
import { hasWon } from '../../progress/attempt';
import { formatLink, parseDealNumber } from '../../notation/link';
import { sourceName } from '../../text/words';
import { fullLink } from '../../platform/share';
import { openSource } from '../../store/links';
import { describeCause } from '../../store/linkFaults';
import { openDialog } from '../../store/overlay';
import { Button } from '../chrome/Button';
import { useApp, useGame, useSelect } from '../context';
import { ShareAttempt } from '../coach/ShareButton';
import styles from './Dialogs.module.css';

function DealNumber(): ReactElement {
  const app = useApp();
  const game = useGame();
  const [text, setText] = useState('');
  const [error, setError] = useState('');
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const deal = parseDealNumber(text);
    if (deal.ok) void openSource(app, game, { kind: 'deal', deal: deal.value });
    else setError(describeCause(deal.error));
  }
  return (
    <>
      <form className={styles.field} onSubmit={submit}>
        <input
          type="text"
          inputMode="numeric"
          aria-label="Deal number"
          placeholder="Deal number"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Button type="submit">Play</Button>
      </form>
      {error && (
        <p className={styles.error} role="alert">
          {error}
        </p>
      )}
    </>
  );
}

export function ThisDeal(): ReactElement {
  const app = useApp();
  const game = useGame();
  const attempt = useSelect((state) => state.attempt);
  return (
    <>
      <h3>
        {GAME_NAMES[game.id]} · {sourceName(attempt.source)}
      </h3>
      <div className={styles.field}>
        <input
          type="text"
          readOnly
          aria-label="Link to this deal"
          value={fullLink(formatLink(game, attempt.source))}
          onFocus={(event) => event.target.select()}
        />
        <ShareAttempt />
      </div>
      {hasChoices(game.rules) && (
        <>
          <Button icon="play" onClick={() => openDialog(app, 'solution')}>
            Watch the solution
          </Button>
          {!hasWon(attempt) && (
            <p className={styles.soft}>
              Once you have watched it, this game earns no win and no best, and so cannot keep a streak going.
            </p>
          )}
        </>
      )}
      <h3>Another deal</h3>
      <DealNumber />
      <Button icon="own" onClick={() => openDialog(app, 'own')}>
        Solve your own deal
      </Button>
    </>
  );
}
