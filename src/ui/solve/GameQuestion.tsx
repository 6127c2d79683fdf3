import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { GAMES, type Game } from '../../engine/games';
import { baseName } from '../../text/games';
import { CardPyramid } from '../cards/Sketch';
import { Icon } from '../common/Icon';
import { GameName } from '../games/GameName';
import { GamePicture } from '../games/GamePicture';
import styles from './GameQuestion.module.css';

export const MICROSOFT = 'Microsoft Solitaire Collection';

interface Props {
  readonly onAnswer: (game: Game, emptyWaste: boolean) => void;
}

export function GameQuestion({ onAnswer }: Props): ReactElement {
  return (
    <div className={styles.question}>
      <h3>{t`Which game is the deal from?`}</h3>
      <button className={styles.first} onClick={() => onAnswer(GAMES.relaxed, true)}>
        <CardPyramid cards={['Kh', 'Qs', 'Ad']} />
        <span>{MICROSOFT}</span>
        <Icon name="next" />
      </button>
      <p>{t`Or one with the rules of:`}</p>
      <div className={styles.games}>
        {Object.values(GAMES).map((game) => (
          <button key={game.id} onClick={() => onAnswer(game, false)}>
            <GamePicture rules={game.rules} />
            <GameName name={baseName(game.id)} />
          </button>
        ))}
      </div>
    </div>
  );
}
