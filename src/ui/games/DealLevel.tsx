import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { useState, type ReactElement } from 'react';
import { LEVELS, type DealChoice } from '../../coach/levels';
import { dealsFor } from '../../store/game/deals';
import { chooseDeals } from '../../store/game/open';
import { levelName } from '../../text/games';
import { i18n } from '../../text/language';
import { Choice } from '../common/controls';
import { useApp, useSelect } from '../context';

const NOTES: Record<DealChoice, MessageDescriptor> = {
  easy: msg`Can be won, and sensible play usually does it.`,
  medium: msg`Can be won, with some care.`,
  hard: msg`Can be won, if you plan ahead.`,
  expert: msg`Can be won, but the plain moves seldom do it.`,
  winnable: msg`Can be won, and may be of any level.`,
  any: msg`As with real cards: some deals cannot be won.`,
};

interface Props {
  readonly offered: readonly DealChoice[];
  readonly value: DealChoice;
  readonly onChange: (choice: DealChoice) => void;
}

export function DealChoices({ offered, value, onChange }: Props): ReactElement {
  return (
    <Choice
      label={t`New deals`}
      note={i18n._(NOTES[value])}
      value={value}
      options={[...new Set(offered)].map((choice) => ({ value: choice, label: levelName(choice) }))}
      onChange={onChange}
    />
  );
}

/** The four levels, and a choice of no level where that was in force. */
export function DealLevel(): ReactElement {
  const app = useApp();
  const deals = useSelect(({ settings, attempt }) => dealsFor(settings, attempt.game));
  const [first] = useState(deals);
  const [waits, setWaits] = useState(false);
  return (
    <>
      <DealChoices
        offered={[...LEVELS, first]}
        value={deals}
        onChange={(choice) => setWaits(chooseDeals(app, choice) === 'next')}
      />
      {waits && <p role="status">{t`This applies from your next deal.`}</p>}
    </>
  );
}
