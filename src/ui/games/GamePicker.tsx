import type { ReactElement } from 'react';
import { GAMES, type Game } from '../../engine/games';
import { latestAttempt } from '../../progress/find';
import { isUnfinished } from '../../progress/savedAttempt';
import { chooseGame } from '../../store/game/open';
import { openDialog } from '../../store/page/overlay';
import { gameText } from '../../text/en/games';
import { pickerText } from '../../text/en/picker';
import { MiniBoard } from '../board/MiniBoard';
import { Dialog } from '../common/Dialog';
import { useApp, useGame, useSelect } from '../context';
import { useText } from '../useText';
import { DealLevel } from './DealLevel';
import styles from './GamePicker.module.css';
import { HouseRules } from './HouseRules';
import { RuleSigns } from './RuleSigns';

function GameButton({ game }: { game: Game }): ReactElement {
  const app = useApp();
  const t = useText(pickerText);
  const { names } = useText(gameText);
  const inProgress = useSelect(({ progress }) => {
    const latest = latestAttempt(progress, game);
    return !!latest && isUnfinished(latest);
  });
  return (
    <button className={styles.game} aria-current={game === useGame()} onClick={() => chooseGame(app, game)}>
      <span className={styles.picture}>
        <MiniBoard rules={game.rules} />
        <RuleSigns rules={game.rules} />
      </span>
      <span>
        <b>{names[game.id]}</b> {t.lines[game.id]} {inProgress && <em>{t.inProgress}</em>}
      </span>
    </button>
  );
}

export function GamePicker(): ReactElement {
  const app = useApp();
  const t = useText(pickerText);
  return (
    <Dialog title={t.title} size="wide" onClose={() => openDialog(app, null)}>
      <DealLevel />
      <div className={styles.games}>
        {Object.values(GAMES).map((game) => (
          <GameButton key={game.id} game={game} />
        ))}
      </div>
      <HouseRules />
    </Dialog>
  );
}
