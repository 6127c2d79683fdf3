import { t } from '@lingui/core/macro';
import { useEffect, useRef, type ReactElement } from 'react';
import controls from '../common/controls.module.css';
import { useSelect } from '../context';
import styles from './Rivals.module.css';
import { ParLine, Standings } from './Standings';
import { Verdict } from './Verdict';

/** For the end panel. Where the standings must scroll, they open on the player's own line. */
export function RivalsResult(): ReactElement {
  const par = useSelect(({ attempt }) => attempt.par);
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const list = element.current!;
    const own = list.querySelector<HTMLElement>('[data-me]');
    if (own) list.scrollTop = own.offsetTop - (list.clientHeight - own.offsetHeight) / 2;
  }, []);
  return (
    <>
      <Verdict />
      <div
        ref={element}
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
