/** Above the table during play: who is to be beaten, and how they stood after as many moves. */
import { t } from '@lingui/core/macro';
import { Fragment, type ReactElement } from 'react';
import { gathers } from '../../engine/goals';
import { currentRun } from '../../play/history';
import { countSince, type Run } from '../../play/run';
import type { Player } from '../../progress/records/rivals';
import { gameOfResult, shortOf } from '../../progress/rivals/results';
import { bestRival, type Standing } from '../../progress/rivals/standings';
import { standingsAtTable } from '../../store/rivals/own';
import { number } from '../../text/format';
import { NAME, describeResult } from '../../text/rivals';
import { useSelect, useSetting } from '../context';
import { Name, Named, rivalsIn } from './Name';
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
  const { goal } = start;
  const figure = (run: Run): string =>
    gathers(goal) ? `${number(countSince(start, run))}/${number(goal.target)}` : number(shortOf(run));
  const [name, theirs, yours] = [NAME, figure(then), figure(now)];
  return gathers(goal)
    ? t`After move ${move}: ${name} ${theirs}, you ${yours}`
    : t`Cards left after move ${move}: ${name} ${theirs}, you ${yours}`;
}

/** As many as fit beside each other. */
const NAMED = 2;

/** What is asked of the player or, among several rivals, who else has played. There may be no fewer moves to ask for. */
function Opening({ rival, rivals }: { rival: Standing; rivals: readonly Player[] }): ReactElement {
  const { won, aided } = rival.result;
  const others = rivals.filter((player) => player !== rival.player);
  if (others.length === 0)
    return (
      <span>
        {won && !aided
          ? t`Same cards, your turn. Fewest moves wins.`
          : t`Same cards, your turn. Can you do better?`}
      </span>
    );
  return (
    <span>
      <span>{t`Also played:`}</span>{' '}
      {others.slice(0, NAMED).map((player, at) => (
        <Fragment key={player.ids[0]}>
          {at > 0 && ' · '}
          <Name player={player} among={rivals} />
        </Fragment>
      ))}
      {others.length > NAMED && <span>{` +${others.length - NAMED}`}</span>}
    </span>
  );
}

function Target({ rival }: { rival: Standing }): ReactElement {
  const rivals = rivalsIn(useSelect(standingsAtTable));
  const goal = useSelect(({ attempt }) => attempt.goal);
  const watched = useSelect(({ attempt }) => attempt.watched);
  const marker = useMarker(rival);
  const text = watched ? t`Solution seen, so this try will not count.` : marker;
  const name = { player: rival.player, among: rivals };
  return (
    <>
      <p>
        <Named text={describeResult(rival.result, goal)} {...name} />
      </p>
      <p className={styles.marker}>
        {text ? <Named text={text} {...name} /> : <Opening rival={rival} rivals={rivals} />}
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
