import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import controls from '../common/controls.module.css';
import { useSelect } from '../context';
import styles from './Rivals.module.css';
import { ParLine, Standings } from './Standings';
import { Verdict } from './Verdict';

/** For the end panel. */
export function RivalsResult(): ReactElement {
  const par = useSelect(({ attempt }) => attempt.par);
  return (
    <>
      <Verdict />
      <div
        className={`${controls.scroller} ${styles.list}`}
        role="region"
        aria-label={t`Rivals`}
        tabIndex={0}
      >
        <Standings />
      </div>
      <ParLine par={par} />
    </>
  );
}
