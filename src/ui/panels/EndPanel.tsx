import { useEffect, useRef, type ReactElement } from 'react';
import { hasChoices } from '../../engine/rules';
import { scoreOf } from '../../engine/score';
import { outcomeNow, type Attempt } from '../../progress/attempt';
import { current } from '../../progress/history';
import type { Best } from '../../progress/attempt';
import { counted, formatTime } from '../../text/words';
import { NEVER_WINNABLE, goBack } from '../../store/coach';
import { newDeal } from '../../store/open';
import { currentStats, hasWayBack } from '../../store/state';
import { openReview } from '../../store/viewer';
import { Button } from '../chrome/Button';
import { useApp, useSelect, useSetting } from '../context';
import styles from './Panel.module.css';
import { useShare } from './useShare';

function Results({ attempt }: { attempt: Attempt }): ReactElement {
  const calm = useSetting('calm');
  const { win, ms } = attempt;
  const position = current(attempt.history);
  // Only an attempt's first win is recorded, so only that one can be a best.
  const bests = win?.ms === ms && win.moves === position.moves ? attempt.bests : [];
  const results: [Best, string | number, string][] = [
    ['score', scoreOf(position), 'points'],
    ['moves', position.moves, 'moves'],
    ['time', formatTime(ms), 'on the clock'],
  ];
  return (
    <ul className={styles.results}>
      {results
        .filter(([best]) => !calm || best === 'moves')
        .map(([best, value, unit]) => (
          <li key={best}>
            <b>{value}</b> {unit} {bests.includes(best) && <em>New best</em>}
          </li>
        ))}
    </ul>
  );
}

function Won({ attempt }: { attempt: Attempt }): ReactElement {
  const app = useApp();
  const streak = useSelect((state) => currentStats(state).streak);
  const [shareLabel, share] = useShare();
  const game = attempt.game;
  const daily = attempt.source.kind === 'daily';
  return (
    <>
      <h2>You won</h2>
      {!attempt.win?.counted ? (
        <p>The solution was shown, so this one does not count.</p>
      ) : (
        streak > 1 && <p>That makes {streak} in a row.</p>
      )}
      <Results attempt={attempt} />
      <div className={styles.actions}>
        <Button primary onClick={() => newDeal(app)}>
          {daily ? 'Keep playing' : 'Next deal'}
        </Button>
        {hasChoices(game.rules) && <Button onClick={() => void openReview(app)}>Review</Button>}
        <Button onClick={share}>{shareLabel}</Button>
      </div>
    </>
  );
}

function Stuck({ attempt }: { attempt: Attempt }): ReactElement {
  const app = useApp();
  const wayBack = useSelect(hasWayBack);
  const choices = hasChoices(attempt.game.rules);
  const { rules, board, stock, wastes } = current(attempt.history);
  const left =
    board.filter(Boolean).length + (rules.goal === 'pack' ? stock.length + wastes.flat().length : 0);
  const luck = !choices
    ? 'No choice of yours could have changed that.'
    : attempt.winnable === false
      ? NEVER_WINNABLE
      : '';
  return (
    <>
      <h2>No moves left</h2>
      <p>
        {counted(left, 'card')} from a win. {luck}
      </p>
      <div className={styles.actions}>
        {wayBack && (
          <Button primary data-whole onClick={() => void goBack(app)}>
            Back to the last winnable position
          </Button>
        )}
        <Button primary={!wayBack} onClick={() => newDeal(app)}>
          Next deal
        </Button>
        {choices && <Button onClick={() => void openReview(app)}>Review</Button>}
      </div>
    </>
  );
}

function Panel({ won }: { won: boolean }): ReactElement {
  const attempt = useSelect((state) => state.attempt);
  const element = useRef<HTMLElement>(null);
  // The panel and not a button, so that one Enter too many deals nothing.
  useEffect(() => element.current!.focus({ preventScroll: true }), []);
  return (
    <section
      ref={element}
      className={`surface ${styles.end}`}
      aria-label="Result"
      data-stuck={!won || undefined}
      tabIndex={-1}
    >
      {won ? <Won attempt={attempt} /> : <Stuck attempt={attempt} />}
    </section>
  );
}

export function EndPanel(): ReactElement | null {
  const outcome = useSelect((state) => outcomeNow(state.attempt));
  return outcome === 'playing' ? null : <Panel won={outcome === 'won'} />;
}
