import { GAME_NAMES } from '../../text/words';
import type { ReactElement } from 'react';
import { GAMES, type GameId } from '../../engine/games';
import styles from './Dialogs.module.css';

export function GameSelect({
  value,
  onChange,
}: {
  value: GameId;
  onChange(game: GameId): void;
}): ReactElement {
  return (
    <select
      className={styles.select}
      aria-label="Game"
      value={value}
      onChange={(event) => onChange(event.target.value as GameId)}
    >
      {Object.values(GAMES)
        .slice(0, 6)
        .map(({ id }) => (
          <option key={id} value={id}>
            {GAME_NAMES[id]}
          </option>
        ))}
    </select>
  );
}
