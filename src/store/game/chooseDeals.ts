import type { DealChoice } from '../../coach/levels';
import { hasHouseRules } from '../../engine/games';
import { dealGame } from './open';
import { openDialog } from '../page/overlay';
import { changeSettings } from '../page/settings';
import type { App } from '../state';

/** Sets the level of new deals. A deal of the app's that is not yet begun gives way at once, and at no cost. */
export function chooseDeals(app: App, deals: DealChoice): 'now' | 'next' {
  changeSettings(app, { deals });
  const { attempt, dialog } = app.store.getState();
  // Under house rules the deal may take a while, and would then close the dialog under the player's hand.
  if (attempt.started || attempt.kind !== 'chosen' || attempt.left || hasHouseRules(attempt.game))
    return 'next';
  dealGame(app, attempt.game);
  openDialog(app, dialog);
  return 'now';
}
