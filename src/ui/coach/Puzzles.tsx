import type { MessageDescriptor } from '@lingui/core';
import { msg, plural, t } from '@lingui/core/macro';
import { useState, type ReactElement } from 'react';
import type { PuzzleSource } from '../../coach/puzzles/puzzle';
import { DAILY_STRENGTH, STRENGTHS, type Strength } from '../../coach/puzzles/strengths';
import type { Game } from '../../engine/games';
import { parsePosition } from '../../notation/position';
import { parseGameKey } from '../../notation/rules';
import { daysOf, starsOn } from '../../progress/records/days';
import type { Loss } from '../../progress/records/losses';
import { openDialog } from '../../store/update';
import { dropLoss, noteSolvedOn, unsolvedLosses } from '../../store/coach/puzzles';
import type { App } from '../../store/state';
import { gameName } from '../../text/games';
import { i18n } from '../../text/language';
import { Button } from '../common/Button';
import { Choice } from '../common/controls';
import { Dialog } from '../common/Dialog';
import { useApp, useSelect } from '../context';
import { useAnswer } from '../useAnswer';
import { PuzzleBoard } from './PuzzleBoard';
import styles from './Puzzles.module.css';

type Kind = 'today' | Strength | 'own';

const STRENGTH_NAMES: Record<Strength, MessageDescriptor> = {
  gentle: msg`Gentle`,
  tricky: msg`Tricky`,
  fiendish: msg`Fiendish`,
};

interface Task {
  readonly kind: Kind;
  /** Null when the player has no loss of their own left to solve. */
  readonly source: PuzzleSource | null;
  readonly own?: { readonly loss: Loss; readonly game: Game };
}

/** The loss before `last`, newest first and round again. One that cannot be read is passed over. */
function ownTask(losses: readonly Loss[], last?: Loss): Task {
  const at = losses.findIndex(({ position }) => position === last?.position);
  for (const loss of [...losses.slice(Math.max(at, 0)), ...losses.slice(0, Math.max(at, 0))].reverse()) {
    const game = parseGameKey(loss.game);
    const position = game.ok ? parsePosition(loss.position, game.value.rules) : game;
    if (game.ok && position.ok)
      return { kind: 'own', source: { position: position.value }, own: { loss, game: game.value } };
  }
  return { kind: 'own', source: null };
}

function taskOf(app: App, kind: Kind, last?: Task): Task {
  const { progress, today } = app.store.getState();
  if (kind === 'own') return ownTask(unsolvedLosses(progress.loss), last?.own?.loss);
  if (kind === 'today') return { kind, source: { strength: DAILY_STRENGTH, seed: today } };
  return { kind, source: { strength: kind, seed: String(app.platform.random()) } };
}

export function Puzzles(): ReactElement {
  const app = useApp();
  const losses = useSelect(({ progress }) => unsolvedLosses(progress.loss));
  const solvedDays = useSelect(({ progress }) => daysOf(progress, 'puzzle'));
  const [task, setTask] = useState(() => taskOf(app, 'today'));
  const { answer: puzzle, done, retry } = useAnswer('puzzle', task.source);

  const date = task.kind === 'today' && task.source && 'seed' in task.source ? task.source.seed : null;
  function solved(): void {
    if (task.own) dropLoss(app, task.own.loss);
    if (date) noteSolvedOn(app, date);
  }

  const kinds = [
    { value: 'today' as Kind, label: t`Today` },
    ...STRENGTHS.map((value) => ({ value, label: i18n._(STRENGTH_NAMES[value]) })),
    { value: 'own' as Kind, label: plural({ count: losses.length }, { 0: 'Yours', other: 'Yours (#)' }) },
  ];
  return (
    <Dialog title={t`Puzzles`} size="full" onClose={() => openDialog(app, null)}>
      <div className={styles.puzzles}>
        <div className={styles.kinds}>
          <Choice
            label={t`Kind of puzzle`}
            value={task.kind}
            options={kinds}
            onChange={(kind) => setTask(taskOf(app, kind))}
          />
        </div>
        {puzzle ? (
          <PuzzleBoard
            puzzle={puzzle}
            task={
              <>
                <p>
                  {task.own
                    ? t`You lost from here (${{ game: gameName(task.own.game) }}). Find a move that keeps it winnable.`
                    : t`Only one move wins. Find it. The pyramid must be cleared, and there is no redeal.`}
                </p>
                {date && starsOn(solvedDays, date) > 0 && (
                  <b>{t`You have solved today’s puzzle. There is a new one tomorrow.`}</b>
                )}
              </>
            }
            onSolved={solved}
            onNext={() => setTask(taskOf(app, task.kind === 'today' ? DAILY_STRENGTH : task.kind, task))}
          />
        ) : (
          <div className={styles.waiting} role="status">
            <p>
              {!task.source
                ? t`When you lose a game by a move that you could have avoided, that position comes back here.`
                : done
                  ? t`The puzzle could not be laid out.`
                  : t`Laying out a puzzle…`}
            </p>
            {done && <Button onClick={retry}>{t`Try again`}</Button>}
          </div>
        )}
      </div>
    </Dialog>
  );
}
