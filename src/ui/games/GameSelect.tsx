import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import type { Game } from '../../engine/games';
import { gameKey } from '../../notation/rules';
import { fullName } from '../../text/games';
import { GameName } from './GameName';
import { GamePicture } from './GamePicture';
import styles from './GameSelect.module.css';

interface Props {
  readonly value: Game;
  readonly onChange: (game: Game) => void;
  readonly games: readonly Game[];
  readonly label?: string;
}

export function GameSelect({ value, onChange, games, label }: Props): ReactElement {
  return (
    <div className={`chevron ${styles.select}`}>
      <GamePicture rules={value.rules} />
      <b aria-hidden="true">
        <GameName name={fullName(value)} />
      </b>
      <select
        aria-label={label ?? t`Game`}
        value={gameKey(value)}
        onChange={({ target }) => onChange(games.find((game) => gameKey(game) === target.value)!)}
      >
        {games.map((game) => (
          <option key={gameKey(game)} value={gameKey(game)}>
            {fullName(game)}
          </option>
        ))}
      </select>
    </div>
  );
}
