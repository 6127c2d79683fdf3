import { useState, type ReactElement, type SubmitEvent } from 'react';
import { hasChoices } from '../../engine/rules';
import { formatLink, parseDealNumber } from '../../notation/link';
import { fullLink } from '../../platform/share';
import { describeFault } from '../../text/faults';
import { openSource } from '../../store/game/links';
import { openDialog } from '../../store/page/overlay';
import { dealText } from '../../text/en/deal';
import { gameText } from '../../text/en/games';
import { ShareAttempt } from '../coach/ShareButton';
import { Button } from '../common/Button';
import controls from '../common/controls.module.css';
import { Dialog } from '../common/Dialog';
import { useApp, useGame, useSelect } from '../context';
import { useText } from '../useText';
import styles from './ThisDeal.module.css';

function DealNumber(): ReactElement {
  const app = useApp();
  const t = useText(dealText);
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
          aria-label={t.number}
          placeholder={t.number}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Button type="submit">{t.play}</Button>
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
  const t = useText(dealText);
  const games = useText(gameText);
  const game = useGame();
  const source = useSelect((state) => state.attempt.source);
  return (
    <Dialog title={t.title} size="narrow" onClose={() => openDialog(app, null)}>
      <div>
        <h3>{games.name(game)}</h3>
        <p className={controls.soft}>{games.source(source)}</p>
      </div>
      <div className={styles.field}>
        <input
          className={controls.input}
          type="text"
          readOnly
          aria-label={t.link}
          value={fullLink(formatLink(game, source))}
          onFocus={(event) => event.target.select()}
        />
        <ShareAttempt />
      </div>
      {hasChoices(game.rules) && (
        <Button icon="play" onClick={() => openDialog(app, 'solution')}>
          {t.watch}
        </Button>
      )}
      <h3>{t.another}</h3>
      <DealNumber />
      <Button icon="own" onClick={() => openDialog(app, 'own')}>
        {t.own}
      </Button>
    </Dialog>
  );
}
