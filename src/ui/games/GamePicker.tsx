import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { useState, type ReactElement } from 'react';
import { GAMES, hasHouseRules, type Game, type GameId } from '../../engine/games';
import { latestAttempt } from '../../progress/find';
import { isUnfinished } from '../../progress/savedAttempt';
import { chooseGame } from '../../store/game/open';
import { baseName } from '../../text/games';
import { i18n } from '../../text/language';
import { Dialog } from '../common/Dialog';
import { Icon } from '../common/Icon';
import { useApp, useGame, useSelect } from '../context';
import { JourneyEntry } from '../journey/JourneyEntry';
import { GoalReminder } from '../screen/Record';
import { DealLevel } from './DealLevel';
import styles from './GamePicker.module.css';
import { GamePicture } from './GamePicture';
import { HouseRules } from './HouseRules';

const LINES: Record<GameId, MessageDescriptor> = {
  relaxed: msg`Clear the pyramid in three passes. The place to start.`,
  unlimited: msg`A face-down stock, and as many passes as you like.`,
  strict: msg`The game of the card books: all 52 cards must go.`,
  triangle: msg`The pyramid on its point, with one free card to begin.`,
  cheops: msg`Pair equal or neighbouring ranks, in a single pass.`,
  thirteens: msg`Ten open cards and pure luck. One to unwind with.`,
  giza: msg`No stock, and every card in view. Pure planning.`,
  kingtut: msg`Three cards at a turn, and as many passes as you like.`,
  apophis: msg`Three wastes to pair from, and all 52 cards to clear.`,
};

function GameButton({ game }: { game: Game }): ReactElement {
  const app = useApp();
  const inProgress = useSelect(({ progress }) => {
    const latest = latestAttempt(progress, game);
    return !!latest && isUnfinished(latest);
  });
  return (
    <button className={styles.game} aria-current={game === useGame()} onClick={() => chooseGame(app, game)}>
      <GamePicture rules={game.rules} />
      <span>
        <b>{baseName(game.id)}</b> {i18n._(LINES[game.id])} {inProgress && <em>{t`In progress`}</em>}
      </span>
    </button>
  );
}

export function GamePicker(): ReactElement {
  const playing = useGame();
  const [inRules, setInRules] = useState(false);
  return (
    <>
      <Dialog title={t`Choose a game`} size="wide">
        <GoalReminder />
        <DealLevel />
        <div className={styles.games}>
          {Object.values(GAMES).map((game) => (
            <GameButton key={game.id} game={game} />
          ))}
        </div>
        <JourneyEntry />
        <button
          className={styles.more}
          data-in-use={hasHouseRules(playing) || undefined}
          aria-haspopup="dialog"
          onClick={() => setInRules(true)}
        >
          <span>{t`House rules`}</span>
          <Icon name="next" />
        </button>
      </Dialog>
      {inRules && <HouseRules onClose={() => setInRules(false)} />}
    </>
  );
}
