import { msg, t } from '@lingui/core/macro';
import type { ReactElement, ReactNode } from 'react';
import { cardsLeft } from '../../coach/cardsLeft';
import { hasChoices } from '../../engine/rules';
import { shownVerdict } from '../../store/coach/review';
import { shownPosition } from '../../store/state';
import { printedRank } from '../../text/cards';
import { i18n } from '../../text/language';
import { Icon } from '../common/Icon';
import { useWide } from '../common/useMedia';
import { useGame, useSelect, useSetting } from '../context';
import styles from './Aside.module.css';

const ICONS = { winnable: 'check', unwinnable: 'close', unknown: 'help' } as const;

const OUTLOOKS = {
  winnable: msg`Still winnable`,
  unwinnable: msg`Not winnable`,
  unknown: msg`Not sure`,
  checking: msg`Checking…`,
};

function Outlook(): ReactElement {
  const verdict = useSelect(shownVerdict);
  return (
    <p className={styles.outlook} data-verdict={verdict}>
      {verdict && <Icon name={ICONS[verdict]} />}
      {i18n._(OUTLOOKS[verdict ?? 'checking'])}
    </p>
  );
}

function CardsLeft(): ReactElement {
  const position = useSelect(shownPosition);
  return (
    <section className={styles.left} aria-label={t`Cards left`}>
      <h2>{t`Cards left`}</h2>
      <ul>
        {cardsLeft(position).map((family) => (
          <li key={family[0]!.rank}>
            {family.map(({ rank, left }) => (
              <span key={rank} data-none={left === 0 || undefined}>
                <b>{printedRank(rank)}</b> <small>×{left}</small>{' '}
              </span>
            ))}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Aside({ roomy, record }: { roomy: boolean; record: ReactNode }): ReactElement {
  const { rules } = useGame();
  const wide = useWide();
  const indicator = useSetting('mistakes') !== 'off';
  const showsLeft = useSetting('cardsLeft');
  return (
    <div className={styles.aside}>
      {wide && roomy && record}
      {showsLeft && roomy && <CardsLeft />}
      {indicator && hasChoices(rules) && <Outlook />}
    </div>
  );
}
