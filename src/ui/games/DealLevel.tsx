import { useState, type ReactElement } from 'react';
import { DEAL_CHOICES } from '../../coach/levels';
import { chooseDeals } from '../../store/game/chooseDeals';
import { newDeal } from '../../store/game/open';
import { gameText } from '../../text/en/games';
import { pickerText } from '../../text/en/picker';
import { Button } from '../common/Button';
import { Choice } from '../common/controls';
import controls from '../common/controls.module.css';
import { useApp, useSetting } from '../context';
import { useText } from '../useText';
import styles from './GamePicker.module.css';

export function DealLevel(): ReactElement {
  const app = useApp();
  const t = useText(pickerText);
  const { levels } = useText(gameText);
  const deals = useSetting('deals');
  const [waits, setWaits] = useState(false);
  return (
    <div className={styles.level}>
      <Choice
        label={t.deals}
        note={t.dealNotes[deals]}
        value={deals}
        options={DEAL_CHOICES.map((value) => ({ value, label: levels[value] }))}
        onChange={(choice) => setWaits(chooseDeals(app, choice) === 'next')}
      />
      {waits && (
        <div className={controls.row}>
          <span role="status">{t.fromNextDeal}</span>
          <Button onClick={() => newDeal(app)}>{t.dealNow}</Button>
        </div>
      )}
    </div>
  );
}
