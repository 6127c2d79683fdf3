/** What the statistics lead with, since no rescue can flatter it. */
import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { LEVELS } from '../../coach/levels';
import type { Result } from '../../progress/records/results';
import { percent } from '../../text/format';
import { levelName } from '../../text/games';
import { Bars, filledTo, outOf } from './Charts';
import styles from './FirstTry.module.css';

/** A trend sets the latest games against as many before them. */
const SPAN = { least: 5, most: 20 };

const winsIn = (results: readonly Result[]): number => results.filter(({ firstTry }) => firstTry).length;

/** Of the level last played, so that moving up a level does not look like getting worse. */
function trendOf(all: readonly Result[]): string | null {
  const level = all.at(-1)?.level;
  const results = all.filter((each) => each.level === level);
  const games = Math.min(SPAN.most, results.length >> 1);
  if (games < SPAN.least) return null;
  const before = winsIn(results.slice(-2 * games, -games));
  const now = winsIn(results.slice(-games));
  const arrow = now > before ? '↑' : now < before ? '↓' : '→';
  const words = t`${{ now: percent(now / games) }} in your last ${games}, ${{ before: percent(before / games) }} before`;
  return [level && levelName(level), arrow, words].filter(Boolean).join(' ');
}

/** `results` are those of games that are decided, oldest first. */
export function FirstTry({ results }: { results: readonly Result[] }): ReactElement {
  const share = results.length > 0 ? winsIn(results) / results.length : null;
  const trend = trendOf(results);
  const bars = LEVELS.flatMap((level) => {
    const played = results.filter((each) => each.level === level);
    const wins = winsIn(played);
    return played.length > 0
      ? {
          name: levelName(level),
          figure: outOf(wins, played.length),
          picture: filledTo(wins / played.length),
        }
      : [];
  });
  return (
    <section className={`felt ${styles.lead}`}>
      <div className={styles.words}>
        <h3>{t`Won at the first try`}</h3>
        {share !== null && <b>{outOf(winsIn(results), results.length)}</b>}
        <small>{t`No hint, never stuck, no second go.`}</small>
      </div>
      <p className={styles.ring}>
        <svg viewBox="-20 -20 40 40" aria-hidden="true">
          <circle r="18" />
          {!!share && <circle r="18" pathLength="1" strokeDasharray={`${share} 1`} />}
        </svg>
        <span>{share === null ? '–' : percent(share)}</span>
      </p>
      {bars.length > 1 && <Bars bars={bars} />}
      {trend && <small>{trend}</small>}
    </section>
  );
}
