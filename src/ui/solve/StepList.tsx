import { t } from '@lingui/core/macro';
import { useEffect, useRef, type ReactElement } from 'react';
import { capital, number } from '../../text/format';
import styles from './SolutionViewer.module.css';
import type { StepWords } from './wordSteps';

interface Props {
  readonly opening: string;
  readonly words: readonly StepWords[];
  readonly ending: string;
  readonly step: number;
  readonly onStep: (step: number) => void;
}

export function StepList({ opening, words, ending, step, onStep }: Props): ReactElement {
  const region = useRef<HTMLDivElement>(null);

  // The step stays at one height, with what is done above it and what is to come below.
  // A layout effect would come before the dialog has opened, when nothing has a height.
  useEffect(() => {
    const list = region.current!;
    const { offsetTop, offsetHeight } = list.querySelector<HTMLElement>('[aria-current]')!;
    const spare = list.clientHeight - offsetHeight;
    list.scrollTop = offsetTop - (step === 0 ? spare : spare / 3);
  }, [step]);

  const now = words[step];
  return (
    <div ref={region} className={`surface ${styles.steps}`} role="region" aria-label={t`Steps`} tabIndex={0}>
      {opening && <p>{opening}</p>}
      <ol>
        {words.map(({ what, where }, at) => (
          <li key={at} aria-current={at === step ? 'step' : undefined} data-done={at < step || undefined}>
            <button tabIndex={-1} onClick={() => onStep(at)}>
              <i>{number(at + 1)}</i>
              <b>{what}</b>
              <small>{capital(where)}</small>
            </button>
          </li>
        ))}
      </ol>
      <p aria-current={now ? undefined : 'step'}>{ending}</p>
      <span className="unseen" role="status">
        {now
          ? t`Step ${{ step: step + 1 }} of ${{ steps: words.length }}. ${{ what: now.what }}. ${{ where: capital(now.where) }}.`
          : ending}
      </span>
    </div>
  );
}
