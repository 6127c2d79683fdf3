import { t } from '@lingui/core/macro';
import { useState, type ReactElement, type SubmitEvent } from 'react';
import { hasChoices } from '../../engine/rules';
import { parseDealNumber } from '../../notation/link';
import { fullLink } from '../../platform/share';
import { wayOf } from '../../progress/ways';
import { gameName, sourceName } from '../../text/games';
import { describeFault } from '../../text/faults';
import { openSource } from '../../store/game/links';
import { openDialog } from '../../store/update';
import { ShareAttempt } from '../coach/ShareButton';
import { Button } from '../common/Button';
import controls from '../common/controls.module.css';
import { Dialog } from '../common/Dialog';
import { useApp, useGame, useSelect } from '../context';
import styles from './ThisDeal.module.css';

function DealNumber(): ReactElement {
  const app = useApp();
  const game = useGame();
  const [text, setText] = useState('');
  const [error, setError] = useState('');
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const deal = parseDealNumber(text);
    if (deal.ok) void openSource(app, game, { kind: 'deal', deal: deal.value });
    else setError(describeFault(deal.error));
  }
  return (
    <>
      <form className={styles.field} onSubmit={submit}>
        <input
          className={controls.input}
          type="text"
          inputMode="numeric"
          aria-label={t`Deal number`}
          placeholder={t`Deal number`}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Button type="submit">{t`Play`}</Button>
      </form>
      {error && (
        <p className={controls.error} role="alert">
          {error}
        </p>
      )}
    </>
  );
}

export function ThisDeal(): ReactElement {
  const app = useApp();
  const game = useGame();
  const source = useSelect((state) => state.attempt.source);
  const hasGoal = useSelect((state) => !!state.attempt.history.start.goal);
  return (
    <Dialog title={t`This deal`} size="narrow" onClose={() => openDialog(app, null)}>
      <div>
        <h3>{gameName(game)}</h3>
        <p className={controls.soft}>{sourceName(source)}</p>
      </div>
      <div className={styles.field}>
        <input
          className={controls.input}
          type="text"
          readOnly
          aria-label={t`Link to this deal`}
          value={fullLink(wayOf({ source }).link(game))}
          onFocus={(event) => event.target.select()}
        />
        <ShareAttempt />
      </div>
      {/* The viewer shows one board played to its win, which is not what a goal asks for. */}
      {hasChoices(game.rules) && !hasGoal && (
        <Button icon="play" onClick={() => openDialog(app, 'solution')}>
          {t`Watch the solution`}
        </Button>
      )}
      <h3>{t`Another deal`}</h3>
      <DealNumber />
      <Button icon="own" onClick={() => openDialog(app, 'solve')}>
        {t`Solve your own deal`}
      </Button>
    </Dialog>
  );
}
