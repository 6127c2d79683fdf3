import { t } from '@lingui/core/macro';
import { useId, useState, type ReactElement } from 'react';
import { RANKS } from '../../engine/cards';
import type { Goal } from '../../engine/goals';
import { rankName } from '../../text/cards';
import { Choice, Select } from '../common/controls';
import controls from '../common/controls.module.css';

function Target({
  goal,
  onChange,
}: {
  readonly goal: Goal;
  readonly onChange: (goal: Goal) => void;
}): ReactElement {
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
      <label htmlFor={id}>{t`Still needed`}</label>
      <input
        id={id}
        className={controls.input}
        inputMode="numeric"
        value={text}
        aria-describedby={`${id}-note`}
        onChange={({ target }) => type(target.value)}
      />
      <p id={`${id}-note`} className={isSound(text) ? controls.soft : controls.error}>
        {isSound(text)
          ? t`Leave it empty for the most that can be had.`
          : t`Type a whole number, or nothing.`}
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
  const labels = { win: t`Clear the board`, score: t`Score`, rank: t`Cards of a rank` };
  const goals = { win: null, score: { kind: 'score' }, rank: { kind: 'rank', rank: 'A' } } as const;
  return (
    <>
      <Choice<keyof typeof goals>
        label={t`Goal`}
        note={
          goal?.kind === 'score'
            ? t`The challenge score: 5 for a pair or king, and 25 to 500 for each row.`
            : undefined
        }
        value={goal?.kind ?? 'win'}
        options={(['win', 'score', 'rank'] as const).map((value) => ({ value, label: labels[value] }))}
        onChange={(kind) => onChange(goals[kind])}
      />
      {goal?.kind === 'rank' && (
        <Select
          label={t`Rank`}
          value={goal.rank}
          options={RANKS.map((value) => ({ value, label: rankName(value) }))}
          onChange={(chosen) => onChange({ ...goal, rank: chosen })}
        />
      )}
      {goal && <Target key={goal.kind} goal={goal} onChange={onChange} />}
    </>
  );
}
