import { COURTS, COURTS_TO_LEARN, courtsIn, lessonFor, shownBy, type Lesson } from '../../coach/lessons';
import type { Position } from '../../engine/position';
import { current } from '../../play/history';
import type { RunMove } from '../../play/run';
import type { Progress } from '../../progress/progress';
import { memoised } from '../../progress/values';
import { wayOf } from '../../progress/ways';
import { deadEndAt, isCoaching, livePosition, type App, type State } from '../state';
import { addRecords } from '../update';

type Learnt = Progress['learnt'];

const courtsPaired = (learnt: Learnt): number => learnt[COURTS] ?? 0;
const once = (lessons: readonly string[]): Learnt => Object.fromEntries(lessons.map((lesson) => [lesson, 1]));

const lessonAt = memoised((position: Position, learnt: Learnt) => lessonFor(position, Object.keys(learnt)));

export function lessonNow(state: State): Lesson | null {
  const { attempt, progress, verdict, settings } = state;
  const { openPiles, stage } = wayOf(attempt);
  // A tip points at any pair, which in a puzzle or a challenge is likely to be the trap.
  if (openPiles || stage || attempt.history.start.goal) return null;
  // Tips stop only once the player knows that the game is lost, or their going would tell.
  if (verdict === 'unwinnable' && (settings.indicator || isCoaching(state))) return null;
  const position = current(attempt.history);
  const lesson = lessonAt(position, progress.learnt);
  return lesson && !deadEndAt(position) ? lesson : null;
}

export const showsValues = ({ settings, attempt, progress }: State): boolean =>
  attempt.game.rules.match === 'thirteen' &&
  (settings.courtValues || courtsPaired(progress.learnt) < COURTS_TO_LEARN);

export const skipLesson = (app: App, lesson: Lesson): void =>
  addRecords(app, { learnt: once([lesson.kind === 'rule' ? lesson.rule : lesson.kind]) });

export function learnFrom(app: App, before: State, move: RunMove): void {
  if (move.kind === 'next') return;
  const [position, { learnt }] = [livePosition(before), before.progress];
  const fresh = shownBy(position, move).filter((lesson) => !learnt[lesson]);
  const courts = courtsPaired(learnt) < COURTS_TO_LEARN ? courtsIn(position, move) : 0;
  if (fresh.length > 0 || courts > 0)
    addRecords(app, { learnt: { ...once(fresh), [COURTS]: courtsPaired(learnt) + courts } });
}
