import {
  COURTS,
  COURTS_TO_LEARN,
  POINTERS,
  courtsIn,
  lessonFor,
  shownBy,
  type Lesson,
} from '../../coach/lessons';
import type { Move } from '../../engine/moves';
import type { Position } from '../../engine/position';
import { current } from '../../play/history';
import type { Progress } from '../../progress/progress';
import { memoised } from '../../progress/values';
import { wayOf } from '../../progress/ways';
import type { App, State } from '../state';
import { addRecords } from '../update';

type Learnt = Progress['learnt'];

const courtsPaired = (learnt: Learnt): number => learnt[COURTS] ?? 0;
const once = (lessons: readonly string[]): Learnt => Object.fromEntries(lessons.map((lesson) => [lesson, 1]));

const lessonAt = memoised((position: Position, learnt: Learnt) => lessonFor(position, Object.keys(learnt)));

/** A tip points at any pair, which in a puzzle or a challenge is likely to be the trap. */
export function lessonNow({ attempt, progress }: State): Lesson | null {
  if (wayOf(attempt).openPiles || attempt.history.start.goal) return null;
  return lessonAt(current(attempt.history), progress.learnt);
}

export const showsValues = ({ settings, attempt, progress }: State): boolean =>
  attempt.game.rules.match === 'thirteen' &&
  (settings.courtValues || courtsPaired(progress.learnt) < COURTS_TO_LEARN);

/** A game's rule is put away by itself. Skipping a pointer skips them all. */
export const skipLesson = (app: App, lesson: Lesson): void =>
  addRecords(app, { learnt: once(lesson.kind === 'rule' ? [lesson.rule] : POINTERS) });

export function learnFrom(app: App, before: Position, move: Move): void {
  const { learnt } = app.store.getState().progress;
  const fresh = shownBy(before, move).filter((lesson) => !learnt[lesson]);
  const courts = courtsPaired(learnt) < COURTS_TO_LEARN ? courtsIn(before, move) : 0;
  if (fresh.length > 0 || courts > 0)
    addRecords(app, { learnt: { ...once(fresh), [COURTS]: courtsPaired(learnt) + courts } });
}
