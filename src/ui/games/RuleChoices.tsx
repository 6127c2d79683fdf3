import type { ReactElement } from 'react';
import { HOUSE_RULES, withHouseRules, type Game, type HouseRules } from '../../engine/games';
import { pickerText } from '../../text/en/picker';
import { Choice, Switch } from '../common/controls';
import { useText } from '../useText';

interface Props {
  readonly game: Game;
  readonly onChange: (game: Game) => void;
}

/** The four house rules, for a game that takes them. */
export function RuleChoices({ game, onChange }: Props): ReactElement {
  const t = useText(pickerText).house;
  const { rules } = game;

  function change(changes: HouseRules): void {
    const changed = withHouseRules(game.id, { ...game.house, ...changes });
    if (changed.ok) onChange(changed.value);
  }

  return (
    <>
      <Choice
        label={t.stock}
        value={rules.stock}
        options={HOUSE_RULES.stock.map((value) => ({ value, label: t.stocks[value] }))}
        onChange={(stock) => change({ stock })}
      />
      <Choice
        label={t.redeals}
        value={rules.redeals}
        options={HOUSE_RULES.redeals.map((value) => ({ value, label: t.redealCount(value) }))}
        onChange={(redeals) => change({ redeals })}
      />
      <Choice
        label={t.goal}
        value={rules.goal}
        options={HOUSE_RULES.goal.map((value) => ({ value, label: t.goals[value] }))}
        onChange={(goal) => change({ goal })}
      />
      <Switch
        label={t.cover}
        note={t.coverNote}
        value={rules.cover}
        onChange={(cover) => change({ cover })}
      />
    </>
  );
}
