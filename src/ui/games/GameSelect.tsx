import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import type { Game } from '../../engine/games';
import { gameKey } from '../../notation/rules';
import { fullName } from '../../text/games';
import { Select } from '../common/controls';

interface Props {
  readonly value: Game;
  readonly onChange: (game: Game) => void;
  readonly games: readonly Game[];
  readonly label?: string;
}

export function GameSelect({ value, onChange, games, label }: Props): ReactElement {
  return (
    <Select
      label={label ?? t`Game`}
      value={gameKey(value)}
      options={games.map((game) => ({ value: gameKey(game), label: fullName(game) }))}
      onChange={(key) => onChange(games.find((game) => gameKey(game) === key)!)}
    />
  );
}
