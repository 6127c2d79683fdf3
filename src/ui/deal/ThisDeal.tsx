import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { hasChoices } from '../../engine/rules';
import { parseDealNumber } from '../../notation/link';
import { fullLink } from '../../platform/share';
import { wayOf } from '../../progress/ways';
import { gameName, sourceName } from '../../text/games';
import { describeFault } from '../../text/faults';
import { openSource } from '../../store/game/links';
import { hasRivals } from '../../store/rivals/own';
import { openPasted } from '../../store/rivals/rivals';
import { openDialog } from '../../store/update';
import { Button } from '../common/Button';
import controls from '../common/controls.module.css';
import { Dialog } from '../common/Dialog';
import { EntryField, LinkField } from '../common/fields';
import { useApp, useGame, useSelect } from '../context';
import { ShareAttempt } from '../rivals/ShareAttempt';

export function ThisDeal(): ReactElement {
  const app = useApp();
  const game = useGame();
  const source = useSelect((state) => state.attempt.source);
  const hasGoal = useSelect((state) => !!state.attempt.history.start.goal);
  const isContest = useSelect(hasRivals);
  function play(text: string): string | void {
    if (openPasted(app, text)) return;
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
      {isContest && (
        <Button icon="stats" onClick={() => openDialog(app, 'rivals')}>{t`Compare games`}</Button>
      )}
      {/* The viewer shows one board played to its win, which is not what a goal asks for. */}
      {hasChoices(game.rules) && !hasGoal && (
        <Button icon="play" onClick={() => openDialog(app, 'solution')}>
          {t`Watch the solution`}
        </Button>
      )}
      <h3>{t`Another deal`}</h3>
      <EntryField
        inputMode="numeric"
        aria-label={t`Deal number or link`}
        placeholder={t`Deal number or link`}
        button={t`Play`}
        take={play}
      />
      <Button icon="own" onClick={() => openDialog(app, 'solve')}>
        {t`Solve your own deal`}
      </Button>
    </Dialog>
  );
}
