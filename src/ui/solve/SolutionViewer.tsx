import { t } from '@lingui/core/macro';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { instructionsOf } from '../../coach/instructions';
import type { Card } from '../../engine/cards';
import type { Move } from '../../engine/moves';
import { isWon } from '../../engine/outcome';
import type { Position } from '../../engine/position';
import { fullLink } from '../../platform/share';
import { BoardView } from '../board/BoardView';
import { marksOf } from '../board/look';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { useLook } from '../useLook';
import styles from './SolutionViewer.module.css';
import { StepList } from './StepList';
import { useStepping } from './useStepping';
import { wordStart, wordStep } from './wordSteps';

interface Props {
  readonly start: Position;
  readonly moves: readonly Move[];
  /** The cards to show by rank alone. */
  readonly suitless?: readonly Card[];
  /** What the line achieves, and anything to be done about that. */
  readonly summary: string;
  readonly action?: ReactNode;
  /** The query that opens this position on the solve screen. */
  readonly link: string;
  /** From 0; one past the last step shows the end. */
  readonly step: number;
  readonly onStep: (step: number) => void;
  readonly onClose: () => void;
}

const NONE: readonly Card[] = [];

/** The one viewer of solutions. The board shows each step with its turns made and its cards lit. */
export function SolutionViewer(props: Props): ReactElement {
  const { start, moves, suitless = NONE, summary, action, link, onStep, onClose } = props;
  const own = useLook();
  const look = useMemo(() => ({ ...own, suitless }), [own, suitless]);
  const steps = useMemo(() => instructionsOf(start, moves), [start, moves]);
  const step = Math.min(Math.max(props.step, 0), steps.length);
  const current = steps[step];
  const end = steps.at(-1)?.after ?? start;
  const [copied, setCopied] = useState('');
  const { playing, go, togglePlaying } = useStepping(step, steps.length, own.pace, (to) => {
    onStep(to);
    setCopied('');
  });

  const words = steps.map((each) => wordStep(each, suitless));
  const opening = wordStart(start, suitless);
  const asText = (): string =>
    [
      summary,
      ...opening,
      ...words.map(({ what, where }, at) => t`${{ step: at + 1 }}. ${what} (${where})`),
    ].join('\n');
  async function copy(text: string, done: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(done);
    } catch {
      setCopied(t`The browser did not allow copying.`);
    }
  }

  const actions = (
    <>
      <Button
        look="quiet"
        icon="copy"
        aria-label={t`Copy as text`}
        title={t`Copy as text`}
        onClick={() => void copy(asText(), t`Text copied.`)}
      />
      <Button
        look="quiet"
        icon="link"
        aria-label={t`Copy the link`}
        title={t`Copy the link`}
        onClick={() => void copy(fullLink(link), t`Link copied.`)}
      />
    </>
  );
  return (
    <Dialog title={t`Solution`} size="full" actions={actions} onClose={onClose}>
      <div className={styles.viewer}>
        <div className={styles.summary}>
          <p role="status">{copied || summary}</p>
          {action}
        </div>
        {/* The steps say all that the board shows. */}
        <div className={styles.board} inert aria-hidden="true">
          <BoardView
            position={current?.ready ?? end}
            look={look}
            marks={marksOf(['better', current?.cards.map(({ card }) => card) ?? []])}
          />
        </div>
        <StepList
          opening={opening}
          words={words}
          ending={isWon(end) ? t`That wins the game.` : t`The solution ends here.`}
          step={step}
          onStep={go}
        />
        <div className={styles.controls}>
          <Button
            icon="previous"
            aria-label={t`Previous`}
            disabled={step === 0}
            onClick={() => go(step - 1)}
          />
          <Button primary disabled={!current} onClick={() => go(step + 1)}>
            {t({ context: 'step', message: 'Next' })}
          </Button>
          <Button
            icon={playing ? 'pause' : 'play'}
            aria-label={playing ? t`Pause` : t`Play by itself`}
            title={t`Play by itself`}
            onClick={togglePlaying}
          />
        </div>
      </div>
    </Dialog>
  );
}
