import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { useState, type ReactElement } from 'react';
import { DEAL_CHOICES, isLevel, type DealChoice } from '../../coach/levels';
import { chooseDeals, newDeal } from '../../store/game/open';
import { levelName } from '../../text/games';
import { i18n } from '../../text/language';
import { Button } from '../common/Button';
import { Choice } from '../common/controls';
import controls from '../common/controls.module.css';
import { useApp, useSetting } from '../context';
import styles from './GamePicker.module.css';

const NOTES: Record<DealChoice, MessageDescriptor> = {
  easy: msg`Can be won, and sensible play usually does it.`,
  medium: msg`Can be won, with some care.`,
  hard: msg`Can be won, if you plan ahead.`,
  expert: msg`Can be won, but the plain moves seldom do it.`,
  winnable: msg`Can be won, and may be of any level.`,
  any: msg`As with real cards: some deals cannot be won.`,
};

/** The four levels or, beside the house rules, the two choices of no level. */
export function DealLevel({ unlevelled = false }: { unlevelled?: boolean }): ReactElement {
  const app = useApp();
  const deals = useSetting('deals');
  const [waits, setWaits] = useState(false);
  const offered = DEAL_CHOICES.filter((choice) => isLevel(choice) !== unlevelled);
  return (
    <div className={styles.level}>
      <Choice
        label={unlevelled ? t`New deals of no set level` : t`New deals`}
        note={offered.includes(deals) ? i18n._(NOTES[deals]) : t`Now: ${{ choice: levelName(deals) }}.`}
        value={deals}
        options={offered.map((value) => ({ value, label: levelName(value) }))}
        onChange={(choice) => setWaits(chooseDeals(app, choice) === 'next')}
      />
      {waits && (
        <div className={controls.row}>
          <span role="status">{t`This applies from your next deal.`}</span>
          <Button onClick={() => newDeal(app)}>{t`Deal one now`}</Button>
        </div>
      )}
    </div>
  );
}
