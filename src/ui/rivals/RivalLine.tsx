/** Above the table during play: who is to be beaten, and how they stood after as many moves. */
import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { gathers } from '../../engine/goals';
import { currentRun } from '../../play/history';
import { countSince, type Run } from '../../play/run';
import { gameOfResult, isUnbeatable, shortOf } from '../../progress/rivals/results';
import { bestRival, type Standing } from '../../progress/rivals/standings';
import { standingsAtTable } from '../../store/rivals/own';
import { number } from '../../text/format';
import { NAME, describeResult } from '../../text/rivals';
import { useSelect, useSetting } from '../context';
import { Named, rivalsIn } from './Name';
import styles from './RivalLine.module.css';
import { Standings } from './Standings';

/** It is a count alone, so it names no card. */
function useMarker({ result }: Standing): string | null {
  const history = useSelect(({ attempt }) => attempt.history);
  const { start } = history;
  const now = currentRun(history);
  const move = now.position.moves;
  const game = !useSetting('calm') && move > 0 && gameOfResult(result, start);
  if (!game) return null;
  const then = (game.steps.find(({ after }) => after.position.moves === move) ?? game.steps.at(-1)!).after;
  const figure = (run: Run): string => number(gathers(start.goal) ? countSince(start, run) : shortOf(run));
  const [name, theirs, yours] = [NAME, figure(then), figure(now)];
  return gathers(start.goal)
    ? t`Count after move ${move}: ${name} ${theirs}, you ${yours}`
    : t`Cards left after move ${move}: ${name} ${theirs}, you ${yours}`;
}

function dare({ result: { won, aided } }: Standing, count: number): string {
  if (count > 1) return t`Can you beat the best of ${count} players?`;
  return won && !aided ? t`Can you win the same cards in fewer?` : t`Can you do better with the same cards?`;
}

function Target({ rival }: { rival: Standing }): ReactElement {
  const rivals = rivalsIn(useSelect(standingsAtTable));
  const goal = useSelect(({ attempt }) => attempt.goal);
  // Any other par is found during play, and the words would change by themselves.
  const isPerfect = useSelect(({ attempt }) => !attempt.started && isUnbeatable(rival.result, attempt.par));
  const name = { player: rival.player, among: rivals };
  return (
    <>
      <p>
        <Named text={describeResult(rival.result, goal)} {...name} />
      </p>
      <p className={styles.marker}>
        <Named
          text={useMarker(rival) ?? (isPerfect ? t`Can you match that?` : dare(rival, rivals.length))}
          {...name}
        />
      </p>
    </>
  );
}

/** Beside a panel it is only there to be read out. */
export function RivalLine({ quiet }: { quiet: boolean }): ReactElement | undefined {
  const rival = bestRival(useSelect(standingsAtTable));
  return (
    rival && (
      <>
        {!quiet && (
          <div className={styles.line}>
            <Target rival={rival} />
          </div>
        )}
        <section className="unseen" aria-label={t`Rivals`}>
          <Standings />
        </section>
      </>
    )
  );
}
