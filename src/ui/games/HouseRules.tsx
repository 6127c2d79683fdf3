import { t } from '@lingui/core/macro';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import {
  DEFAULT_GAME,
  GAMES,
  HOUSE_RULE_NAMES,
  hasHouseRules,
  takesHouseRules,
  withHouseRules,
  type Game,
} from '../../engine/games';
import { keepSpareDeal } from '../../store/game/deals';
import { playWithRules } from '../../store/game/open';
import { Button } from '../common/Button';
import controls from '../common/controls.module.css';
import { useApp, useGame, useSetting } from '../context';
import { DealLevel } from './DealLevel';
import styles from './GamePicker.module.css';
import { GameSelect } from './GameSelect';
import { OddsLine } from './OddsLine';
import { RuleChoices } from './RuleChoices';

const BASES = Object.values(GAMES).filter(({ id }) => takesHouseRules(id));

function RulesForm(): ReactElement {
  const app = useApp();
  const playing = useGame();
  const deals = useSetting('deals');
  const [game, setGame] = useState(takesHouseRules(playing.id) ? playing : GAMES[DEFAULT_GAME]);
  // What the player has chosen stays when they start from another game, even one that has it already.
  const [chosen, setChosen] = useState(game.house);
  const { rules } = game;

  function change(next: Game): void {
    const changed = HOUSE_RULE_NAMES.filter((name) => next.rules[name] !== rules[name]);
    setChosen({ ...chosen, ...Object.fromEntries(changed.map((name) => [name, next.rules[name]])) });
    setGame(next);
  }

  function startFrom(base: Game): void {
    const next = withHouseRules(base.id, chosen);
    setGame(next.ok ? next.value : base);
  }

  // A deal can take seconds to find, so the search begins while the player is still reading.
  useEffect(() => {
    const search = new AbortController();
    keepSpareDeal(app, game, deals, search.signal);
    return () => void (app.store.getState().searching || search.abort());
  }, [app, game, deals]);

  return (
    <div className={styles.house}>
      <p
        className={controls.soft}
      >{t`Play it the way you learnt it. A game under house rules keeps statistics of its own, and has no daily challenge.`}</p>
      <GameSelect label={t`Start from`} games={BASES} value={GAMES[game.id]} onChange={startFrom} />
      <RuleChoices game={game} onChange={change} />
      <DealLevel unlevelled />
      <div className={controls.box}>
        <OddsLine rules={rules} />
        <Button primary onClick={() => playWithRules(app, game)}>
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
