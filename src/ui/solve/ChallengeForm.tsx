import { t } from '@lingui/core/macro';
import { useId, useState, type ReactElement } from 'react';
import {
  CHALLENGE_KINDS,
  goalOf,
  withCount,
  type Challenge,
  type ChallengeKind,
} from '../../editor/challenge';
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
  const words: Record<ChallengeKind, { name: string; target: string }> = {
    boards: { name: t`Clear boards`, target: t`Boards to clear` },
    score: { name: t`Earn points`, target: t`Points to earn` },
    rank: { name: t`Remove cards`, target: t`Cards to remove` },
  };
  const goal = goalOf(challenge);
  return (
    <>
      <Choice
        label={t`Goal`}
        value={kind}
        options={CHALLENGE_KINDS.map((value) => ({ value, label: words[value].name }))}
        onChange={(chosen) => onChange({ ...challenge, kind: chosen })}
      />
      {goal && 'rank' in goal && (
        <Select
          label={t`Rank`}
          value={rank}
          options={RANKS.map((value) => ({ value, label: rankName(value) }))}
          onChange={(chosen) => onChange({ ...challenge, rank: chosen })}
        />
      )}
      <div key={kind} className={styles.boxes}>
        <NumberBox
          label={words[kind].target}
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
