import type { ReactElement } from 'react';
import { GAMES, type Game } from '../../engine/games';
import { gameKey } from '../../notation/rules';
import { pickerText } from '../../text/en/picker';
import { Select } from '../common/controls';
import { useText } from '../useText';
import { useGameName } from './useGameName';

interface Props {
  readonly value: Game;
  readonly onChange: (game: Game) => void;
  /** Every game, unless given. */
  readonly games?: readonly Game[];
  readonly label?: string;
}

export function GameSelect({ value, onChange, games = Object.values(GAMES), label }: Props): ReactElement {
  const t = useText(pickerText);
  const nameOf = useGameName();
  return (
    <Select
      label={label ?? t.game}
      value={gameKey(value)}
      options={games.map((game) => ({ value: gameKey(game), label: nameOf(game) }))}
      onChange={(key) => onChange(games.find((game) => gameKey(game) === key)!)}
    />
  );
}
