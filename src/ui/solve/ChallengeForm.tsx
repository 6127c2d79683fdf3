import { t } from '@lingui/core/macro';
import { useId, useState, type ReactElement } from 'react';
import { CHALLENGE_KINDS, withCount, type Challenge } from '../../editor/challenge';
import { RANKS } from '../../engine/cards';
import { rankName } from '../../text/cards';
import { Choice, Select } from '../common/controls';
import controls from '../common/controls.module.css';
import styles from './Questions.module.css';

interface Props<T> {
  readonly value: T;
  readonly onChange: (value: T) => void;
}

/** Takes `2500` and `2,500`. Empty and 0 are null. */
function NumberBox({
  label,
  value,
  onChange,
}: Props<number | null> & { readonly label: string }): ReactElement {
  const id = useId();
  const [text, setText] = useState(String(value || ''));
  const digitsOf = (typed: string): string =>
    typed.normalize('NFKC').replace(/[\s,.'’](?=\d{3}\s*$)|\s/g, '');
  const isSound = (typed: string): boolean => /^\d{0,6}$/.test(digitsOf(typed));

  function type(typed: string): void {
    setText(typed);
    if (isSound(typed)) onChange(Number(digitsOf(typed)) || null);
  }
  return (
    <>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        className={controls.input}
        inputMode="numeric"
        autoComplete="off"
        value={text}
        aria-invalid={!isSound(text)}
        onChange={({ target }) => type(target.value)}
      />
      {!isSound(text) && <p role="alert" className={controls.error}>{t`Type a whole number, or nothing.`}</p>}
    </>
  );
}

export function ChallengeForm({ value: challenge, onChange }: Props<Challenge>): ReactElement {
  const { kind, rank, counts, dealsLeft } = challenge;
  const names = { boards: t`Clear boards`, score: t`Earn points`, rank: t`Remove cards` };
  const targets = { boards: t`Boards to clear`, score: t`Points to earn`, rank: t`Cards to remove` };
  return (
    <>
      <Choice
        label={t`Goal`}
        value={kind}
        options={CHALLENGE_KINDS.map((value) => ({ value, label: names[value] }))}
        onChange={(chosen) => onChange({ ...challenge, kind: chosen })}
      />
      {kind === 'rank' && (
        <Select
          label={t`Rank`}
          value={rank}
          options={RANKS.map((value) => ({ value, label: rankName(value) }))}
          onChange={(chosen) => onChange({ ...challenge, rank: chosen })}
        />
      )}
      <div key={kind} className={styles.boxes}>
        <NumberBox
          label={targets[kind]}
          value={counts[kind].target}
          onChange={(target) => onChange(withCount(challenge, { target }))}
        />
        <NumberBox
          label={t`You have so far`}
          value={counts[kind].soFar}
          onChange={(soFar) => onChange(withCount(challenge, { soFar: soFar ?? 0 }))}
        />
        <NumberBox
          label={t`Deals left, with this one`}
          value={dealsLeft}
          onChange={(left) => onChange({ ...challenge, dealsLeft: left })}
        />
        <p className={controls.soft}>{t`Leave them empty for the best that one board can give.`}</p>
      </div>
    </>
  );
}
