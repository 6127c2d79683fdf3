import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { hasChoices } from '../../engine/rules';
import { parseDealNumber } from '../../notation/link';
import { fullLink } from '../../platform/share';
import { wayOf } from '../../progress/ways';
import { gameName, sourceName } from '../../text/games';
import { describeFault } from '../../text/faults';
import { openSource } from '../../store/game/links';
import { openDialog } from '../../store/update';
import { ShareAttempt } from '../coach/ShareAttempt';
import { Button } from '../common/Button';
import controls from '../common/controls.module.css';
import { Dialog } from '../common/Dialog';
import { EntryField, LinkField } from '../common/fields';
import { useApp, useGame, useSelect } from '../context';

export function ThisDeal(): ReactElement {
  const app = useApp();
  const game = useGame();
  const source = useSelect((state) => state.attempt.source);
  const hasGoal = useSelect((state) => !!state.attempt.history.start.goal);
  function play(text: string): string | void {
    const deal = parseDealNumber(text);
    if (!deal.ok) return describeFault(deal.error);
    void openSource(app, game, { kind: 'deal', deal: deal.value });
  }
  return (
    <Dialog title={t`This deal`} size="narrow">
      <div>
        <h3>{gameName(game)}</h3>
        <p className={controls.soft}>{sourceName(source)}</p>
      </div>
      <LinkField label={t`Link to this deal`} link={fullLink(wayOf({ source }).link(game))}>
        <ShareAttempt />
      </LinkField>
      {/* The viewer shows one board played to its win, which is not what a goal asks for. */}
      {hasChoices(game.rules) && !hasGoal && (
        <Button icon="play" onClick={() => openDialog(app, 'solution')}>
          {t`Watch the solution`}
        </Button>
      )}
      <h3>{t`Another deal`}</h3>
      <EntryField
        inputMode="numeric"
        aria-label={t`Deal number`}
        placeholder={t`Deal number`}
        button={t`Play`}
        take={play}
      />
      <Button icon="own" onClick={() => openDialog(app, 'solve')}>
        {t`Solve your own deal`}
      </Button>
    </Dialog>
  );
}
