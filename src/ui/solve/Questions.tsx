/** What the cards do not say, and would otherwise have to be guessed. */
import { t } from '@lingui/core/macro';
import { useId, type ReactElement } from 'react';
import { GAMES, GAME_IDS, type Game } from '../../engine/games';
import { number } from '../../text/format';
import { baseName } from '../../text/games';
import { Button } from '../common/Button';
import styles from './Questions.module.css';
import panel from './Result.module.css';

export const MICROSOFT = 'Microsoft Solitaire Collection';

export function GameQuestion({
  onAnswer,
}: {
  readonly onAnswer: (game: Game, emptyWaste: boolean) => void;
}): ReactElement {
  return (
    <div className={styles.games}>
      <h3>{t`Which game is the deal from?`}</h3>
      <Button primary onClick={() => onAnswer(GAMES.relaxed, true)}>
        {MICROSOFT}
      </Button>
      <p>{t`Or one with the rules of:`}</p>
      {GAME_IDS.map((id) => (
        <Button key={id} onClick={() => onAnswer(GAMES[id], false)}>
          {baseName(id)}
        </Button>
      ))}
    </div>
  );
}

interface Props {
  readonly question: string;
  readonly answers: readonly number[];
  readonly onAnswer: (answer: number) => void;
}

export function NumberQuestion({ question, answers, onAnswer }: Props): ReactElement {
  const id = useId();
  return (
    <div className={`surface ${panel.result}`} role="group" aria-labelledby={id}>
      <b id={id} role="status">
        {question}
      </b>
      <div className={styles.numbers}>
        {answers.map((answer) => (
          <Button key={answer} onClick={() => onAnswer(answer)}>
            {number(answer)}
          </Button>
        ))}
      </div>
    </div>
  );
}
