import { t } from '@lingui/core/macro';
import { useEffect, useState, type ReactElement } from 'react';
import type { DealChoice } from '../../coach/levels';
import {
  DEFAULT_GAME,
  GAMES,
  HOUSE_RULE_NAMES,
  hasHouseRules,
  takesHouseRules,
  withHouseRules,
  type Game,
} from '../../engine/games';
import { dealsFor, keepSpareDeal } from '../../store/game/deals';
import { playWithRules } from '../../store/game/open';
import { Button } from '../common/Button';
import controls from '../common/controls.module.css';
import { Dialog } from '../common/Dialog';
import { useApp, useGame, useSelect } from '../context';
import { DealChoices } from './DealLevel';
import { GameSelect } from './GameSelect';
import styles from './HouseRules.module.css';
import { OddsLine } from './OddsLine';
import { RuleChoices } from './RuleChoices';

const BASES = Object.values(GAMES).filter(({ id }) => takesHouseRules(id));

/** Nothing in it takes effect before its one button is pressed. */
export function HouseRules({ onClose }: { onClose: () => void }): ReactElement {
  const app = useApp();
  const playing = useGame();
  const settings = useSelect((state) => state.settings);
  const [game, setGame] = useState(takesHouseRules(playing.id) ? playing : GAMES[DEFAULT_GAME]);
  // What the player has chosen stays when they start from another game, even one that has it already.
  const [chosen, setChosen] = useState(game.house);
  const [deals, setDeals] = useState<DealChoice>(dealsFor(settings, game));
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

  function backToStandard(): void {
    setChosen({});
    setGame(GAMES[game.id]);
    setDeals(settings.deals);
  }

  // A deal can take seconds to find, so the search begins while the player is still reading.
  useEffect(() => {
    const search = new AbortController();
    keepSpareDeal(app, game, deals, search.signal);
    return () => void (app.store.getState().searching || search.abort());
  }, [app, game, deals]);

  const footer = (
    <Button primary onClick={() => playWithRules(app, game, deals)}>
      {t`Play with these rules`}
    </Button>
  );
  return (
    <Dialog title={t`House rules`} size="wide" footer={footer} onClose={onClose}>
      <div className={styles.form}>
        <GameSelect label={t`Start from`} games={BASES} value={GAMES[game.id]} onChange={startFrom} />
        <div className={styles.standard}>
          <Button
            look="quiet"
            icon="undo"
            disabled={!hasHouseRules(game) && deals === settings.deals}
            onClick={backToStandard}
          >
            {t`Standard rules`}
          </Button>
        </div>
        <RuleChoices game={game} onChange={change} />
        <DealChoices offered={[settings.deals, 'winnable', 'any']} value={deals} onChange={setDeals} />
        <div className={`${controls.box} ${styles.odds}`}>
          <OddsLine rules={rules} />
        </div>
      </div>
    </Dialog>
  );
}
