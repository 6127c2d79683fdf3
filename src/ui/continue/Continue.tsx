import { t } from '@lingui/core/macro';
import { useMemo, useState, type ReactElement } from 'react';
import { restoreAttempt } from '../../progress/attempt';
import { unfinished } from '../../progress/find';
import { current } from '../../play/history';
import { KEPT } from '../../progress/records/attempts';
import type { SavedAttempt } from '../../progress/savedAttempt';
import { continueAttempt } from '../../store/game/open';
import { clock } from '../../text/format';
import { fullName, levelName, moveCount, sourceName } from '../../text/games';
import { goalName } from '../../text/goals';
import { MiniBoard } from '../cards/MiniBoard';
import { Button } from '../common/Button';
import controls from '../common/controls.module.css';
import { Dialog } from '../common/Dialog';
import { useApp, useSelect, useSetting } from '../context';
import styles from './Continue.module.css';

/** Each picture is a game replayed, so a long list comes in pages. */
const PAGE = 12;

function Game({ saved }: { saved: SavedAttempt }): ReactElement | null {
  const app = useApp();

  const calm = useSetting('calm');
  const atTable = useSelect((state) => state.attempt.id === saved.id);
  const attempt = useMemo(() => restoreAttempt(saved), [saved]);
  if (!attempt) return null;
  const { game, source, level, history, ms } = attempt;
  const { goal } = history.start;
  const facts = [
    goal && goalName(goal),
    level && levelName(level),
    moveCount(current(history).moves),
    !calm && clock(ms),
  ];
  return (
    <li>
      <button className={styles.game} aria-current={atTable} onClick={() => continueAttempt(app, saved.id)}>
        <span className={styles.picture}>
          <MiniBoard rules={game.rules} board={current(history).board} />
        </span>
        <span className={styles.words}>
          <b>{fullName(game)}</b> <span>{sourceName(source)}</span>{' '}
          <span>{facts.filter(Boolean).join(' · ')}</span> {atTable && <em>{t`At the table`}</em>}
        </span>
      </button>
    </li>
  );
}

export function Continue(): ReactElement {
  const games = useSelect((state) => unfinished(state.progress));
  const [listed, setListed] = useState(PAGE);
  return (
    <Dialog title={t`Continue`}>
      {games.length === 0 ? (
        <p>{t`No game is unfinished. Any that you put down will wait for you here.`}</p>
      ) : (
        <ul className={styles.games}>
          {games.slice(0, listed).map((saved) => (
            <Game key={saved.id} saved={saved} />
          ))}
        </ul>
      )}
      {games.length > listed && <Button onClick={() => setListed(listed + 2 * PAGE)}>{t`Show more`}</Button>}
      {games.length > PAGE && (
        <p
          className={controls.soft}
        >{t`The ${{ most: KEPT.unfinished }} unfinished games that you played last are kept. Of older ones, deals that you gave up go first.`}</p>
      )}
    </Dialog>
  );
}
