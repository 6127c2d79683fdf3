import { GAME_NAMES } from '../../text/words';
import { boardOf } from '../../engine/rules';
import type { ReactElement } from 'react';
import { GAMES, type Game } from '../../engine/games';
import { chooseGame } from '../../store/open';
import { Icon } from '../chrome/Icon';
import { useApp, useGame } from '../context';
import { GAME_NOTES } from './gameNotes';
import styles from './GamePicker.module.css';

/** The board in miniature, with the match, the passes and, where they must go too, the piles in gold. */
function Picture({ game }: { game: Game }): ReactElement {
  const { slots } = boardOf(game.rules);
  const overlaps = slots[0]!.coveredBy.length > 0;
  const [width, step, top] = overlaps ? [9, 6.4, 5] : ([12.5, 19, 12] as const);
  const pile = game.rules.goal === 'pack' ? 'var(--gold)' : 'var(--back)';
  return (
    <svg viewBox="0 0 84 76" aria-hidden="true">
      {slots.map(({ row, offset, coveredBy }, slot) => (
        <rect
          key={slot}
          x={42 + offset * (width + 1) - width / 2}
          y={top + row * step}
          width={width}
          height={width * 1.35}
          rx="1.4"
          fill={coveredBy.length > 0 ? '#d8cfb8' : '#fffaf0'}
        />
      ))}
      <rect x="66" y="59" width="9" height="12" rx="1.4" fill={pile} stroke="#fffaf0" />
      {game.rules.stock === 'open' && <rect x="55" y="59" width="9" height="12" rx="1.4" fill="#fffaf0" />}
      <text x="7" y="70">
        {game.rules.match === 'neighbour' ? '±1' : game.rules.redeals === Infinity ? '13 ∞' : '13'}
      </text>
    </svg>
  );
}

export function GamePicker(): ReactElement {
  const app = useApp();
  const playing = useGame();
  return (
    <>
      {Object.values(GAMES)
        .slice(0, 6)
        .map((game) => (
          <button
            key={game.id}
            className={styles.game}
            aria-current={game === playing}
            onClick={() => chooseGame(app, game)}
          >
            <Picture game={game} />
            <span>
              <b>{GAME_NAMES[game.id]}</b> {GAME_NOTES[game.id]!.line}
            </span>
            {game === playing && <Icon name="check" />}
          </button>
        ))}
    </>
  );
}
