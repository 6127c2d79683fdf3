/** What the cards do not say, and would otherwise have to be guessed. */
import { useId, type ReactElement } from 'react';
import { number } from '../../text/format';
import { Button } from '../common/Button';
import styles from './Questions.module.css';
import panel from './Result.module.css';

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
