import type { ReactElement, ReactNode } from 'react';
import { type Game } from '../../engine/games';
import { hasChoices } from '../../engine/rules';
import { isDeadEnd } from '../../engine/outcome';
import { useShallow } from 'zustand/react/shallow';
import { goBack } from '../../store/coach';
import { goBackToLeft, leftOffer, newDeal } from '../../store/open';
import { dismiss } from '../../store/notices';
import { hasWayBack, livePosition, type Notice } from '../../store/state';
import { openReview } from '../../store/viewer';
import { Button } from '../chrome/Button';
import { useApp, useGame, useSelect } from '../context';
import styles from './Messages.module.css';

function Message({ text, children }: { text: string; children?: ReactNode }): ReactElement {
  return (
    <div className={styles.message}>
      <p>{text}</p>
      {children && <div className={styles.actions}>{children}</div>}
    </div>
  );
}

const firstStep = (game: Game): string =>
  game.rules.match === 'thirteen'
    ? 'Pick two free cards that add up to 13. A king goes alone.'
    : 'Pick two free cards of equal or neighbouring rank.';

const cost = ({ streak }: { streak: number }): string =>
  streak > 0 ? `That ended a streak of ${streak}.` : 'You left a game unfinished.';

/** The one line about the position: a dead end, a hint, or a newcomer's first step. */
function Advice({ alone }: { alone: boolean }): ReactElement | null {
  const app = useApp();
  const game = useGame();
  const hint = useSelect((state) => state.hint);
  const deadEnd = useSelect((state) => isDeadEnd(livePosition(state)));
  const wayBack = useSelect(
    (state) => (deadEnd || (!!state.hint && state.verdict === 'unwinnable')) && hasWayBack(state),
  );
  const newcomer = useSelect((state) => !state.settings.welcomed);
  const back = wayBack && (
    <Button primary aria-label="Go back to the last winnable position" onClick={() => void goBack(app)}>
      Go back
    </Button>
  );
  if (deadEnd) {
    return (
      <Message text="No pass can remove another card.">
        {back}
        {hasChoices(game.rules) && <Button onClick={() => void openReview(app)}>Review</Button>}
        <Button onClick={() => newDeal(app)}>Next deal</Button>
      </Message>
    );
  }
  if (hint) {
    const text = hint === 'wanted' ? 'Thinking…' : hint.text;
    return (
      <div key={text} data-advice>
        <Message text={text}>{back}</Message>
      </div>
    );
  }
  return newcomer && alone ? <p className={styles.welcome}>{firstStep(game)}</p> : null;
}

export function Messages(): ReactElement {
  const app = useApp();
  const notices = useSelect((state) => state.notices);
  const left = useSelect(useShallow(leftOffer));
  const viewing = useSelect((state) => state.viewer !== null);

  function answer(notice: Notice): void {
    dismiss(app, notice);
    notice.action?.run();
  }

  return (
    <div className={styles.messages}>
      {!viewing && <Advice alone={notices.length === 0 && !left} />}
      <div role="status" aria-atomic="false">
        {left && !viewing && (
          <Message text={cost(left)}>
            <Button primary onClick={() => goBackToLeft(app)}>
              Bring it back
            </Button>
          </Message>
        )}
        {notices.map((notice) => (
          <Message key={notice.text} text={notice.text}>
            {notice.action && (
              <Button primary onClick={() => answer(notice)}>
                {notice.action.label}
              </Button>
            )}
            <Button look="quiet" icon="close" aria-label="Dismiss" onClick={() => dismiss(app, notice)} />
          </Message>
        ))}
      </div>
    </div>
  );
}
