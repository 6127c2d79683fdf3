import { t } from '@lingui/core/macro';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { DEFAULT_GAME, GAMES, hasHouseRules, takesHouseRules } from '../../engine/games';
import { chooseGame } from '../../store/game/open';
import { Button } from '../common/Button';
import controls from '../common/controls.module.css';
import { useApp, useGame } from '../context';
import styles from './GamePicker.module.css';
import { GameSelect } from './GameSelect';
import { OddsLine } from './OddsLine';
import { RuleChoices } from './RuleChoices';

const BASES = Object.values(GAMES).filter(({ id }) => takesHouseRules(id));

function RulesForm(): ReactElement {
  const app = useApp();
  const playing = useGame();
  const [game, setGame] = useState(takesHouseRules(playing.id) ? playing : GAMES[DEFAULT_GAME]);
  const { rules } = game;

  return (
    <div className={styles.house}>
      <p
        className={controls.soft}
      >{t`Play it the way you learnt it. A game under house rules keeps statistics of its own, and has no daily challenge.`}</p>
      <GameSelect label={t`Start from`} games={BASES} value={GAMES[game.id]} onChange={setGame} />
      <RuleChoices game={game} onChange={setGame} />
      <div className={controls.box}>
        <OddsLine rules={rules} />
        <Button primary onClick={() => chooseGame(app, game)}>
          {t`Play with these rules`}
        </Button>
      </div>
    </div>
  );
}

/** Closed, it costs the solver nothing. */
export function HouseRules(): ReactElement {
  const [open, setOpen] = useState(hasHouseRules(useGame()));
  const element = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (open) element.current!.scrollIntoView({ block: 'nearest' });
  }, [open]);
  return (
    <details ref={element} open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t`House rules`}</summary>
      {open && <RulesForm />}
    </details>
  );
}
