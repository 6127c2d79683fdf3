import { useId, useState, type ReactElement } from 'react';
import { RANKS } from '../../engine/cards';
import type { Goal } from '../../engine/goals';
import { cardText } from '../../text/en/cards';
import { solveText } from '../../text/en/solve';
import { Choice, Select } from '../common/controls';
import controls from '../common/controls.module.css';
import { useText } from '../useText';

function Target({
  goal,
  onChange,
}: {
  readonly goal: Goal;
  readonly onChange: (goal: Goal) => void;
}): ReactElement {
  const t = useText(solveText).options;
  const id = useId();
  const [text, setText] = useState(String(goal.target ?? ''));
  const digitsOf = (typed: string): string =>
    typed.normalize('NFKC').replace(/[\s,.'’](?=\d{3}\s*$)|\s/g, '');
  const isSound = (typed: string): boolean => /^\d{0,6}$/.test(digitsOf(typed));

  function type(typed: string): void {
    setText(typed);
    if (isSound(typed)) onChange({ ...goal, target: Number(digitsOf(typed)) || undefined });
  }
  return (
    <div className={controls.select}>
      <label htmlFor={id}>{t.target}</label>
      <input
        id={id}
        className={controls.input}
        inputMode="numeric"
        value={text}
        aria-describedby={`${id}-note`}
        onChange={({ target }) => type(target.value)}
      />
      <p id={`${id}-note`} className={isSound(text) ? controls.soft : controls.error}>
        {isSound(text) ? t.targetNote : t.badTarget}
      </p>
    </div>
  );
}

export function GoalChoice({
  goal,
  onChange,
}: {
  readonly goal: Goal | null;
  readonly onChange: (goal: Goal | null) => void;
}): ReactElement {
  const t = useText(solveText).options;
  const { rank } = useText(cardText);
  const goals = { win: null, score: { kind: 'score' }, rank: { kind: 'rank', rank: 'A' } } as const;
  return (
    <>
      <Choice<keyof typeof goals>
        label={t.goal}
        note={goal?.kind === 'score' ? t.scoreNote : undefined}
        value={goal?.kind ?? 'win'}
        options={(['win', 'score', 'rank'] as const).map((value) => ({ value, label: t.goals[value] }))}
        onChange={(kind) => onChange(goals[kind])}
      />
      {goal?.kind === 'rank' && (
        <Select
          label={t.rank}
          value={goal.rank}
          options={RANKS.map((value) => ({ value, label: rank(value) }))}
          onChange={(chosen) => onChange({ ...goal, rank: chosen })}
        />
      )}
      {goal && <Target key={goal.kind} goal={goal} onChange={onChange} />}
    </>
  );
}
