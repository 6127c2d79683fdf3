import {
  COURTS,
  COURTS_TO_LEARN,
  courtsIn,
  lessonFor,
  ruleOf,
  shownBy,
  type Lesson,
} from '../../coach/lessons';
import type { MovesAt } from '../../coach/safeMoves';
import { legalMoves, type Move } from '../../engine/moves';
import type { Position } from '../../engine/position';
import { hasChoices } from '../../engine/rules';
import type { RunMove } from '../../play/run';
import type { Progress } from '../../progress/progress';
import { memoised } from '../../progress/values';
import { wayOf } from '../../progress/ways';
import { deadEndAt, isCoaching, livePosition, type App, type State } from '../state';
import { addRecords } from '../update';

type Learnt = Progress['learnt'];

const courtsPaired = (learnt: Learnt): number => learnt[COURTS] ?? 0;
const once = (lessons: readonly string[]): Learnt => Object.fromEntries(lessons.map((lesson) => [lesson, 1]));

/** With no choice to make, no move can be the wrong one. */
const isForced = (position: Position): boolean =>
  !hasChoices(position.rules) || legalMoves(position).length < 2;

/** A tip would give away the answer to a puzzle or a challenge. */
function hasTips({ attempt }: State): boolean {
  const { openPiles, stage, drill } = wayOf(attempt);
  return !openPiles && !stage && !drill && !attempt.history.start.goal;
}

const provedLesson = memoised(({ position, moves }: MovesAt, learnt: Learnt) =>
  lessonFor(position, Object.keys(learnt), moves),
);

const unprovedLesson = memoised((position: Position, learnt: Learnt): Lesson | null => {
  const lesson = lessonFor(position, Object.keys(learnt), legalMoves(position));
  if (!lesson || isForced(position)) return lesson;
  // Until the solver has answered nothing is lit, and a tip that is about its lit cards waits.
  return lesson.kind === 'rule' ? { ...lesson, move: null } : null;
});

export function lessonNow(state: State): Lesson | null {
  const { progress, verdict, settings, safe } = state;
  if (!hasTips(state)) return null;
  // Tips stop only once the player knows that the game is lost, or their going would tell.
  if (verdict === 'unwinnable' && (settings.mistakes !== 'off' || isCoaching(state))) return null;
  const position = livePosition(state);
  const lesson =
    safe?.position === position
      ? provedLesson(safe, progress.learnt)
      : unprovedLesson(position, progress.learnt);
  return lesson && !deadEndAt(position) ? lesson : null;
}

/** The moves that a tip could light, now or once another is dismissed, and that the solver has yet to check. */
function movesToCheck(state: State): Move[] {
  const position = livePosition(state);
  if (!hasTips(state) || state.safe?.position === position || isForced(position)) return [];
  const learnt = [...Object.keys(state.progress.learnt), ruleOf(position.rules)];
  return legalMoves(position).filter((move) => lessonFor(position, learnt, [move]));
}

export function createTips({ store, solver, platform }: App): { follow(): void } {
  let asking: { position: Position; cancel: AbortController } | null = null;

  async function ask(): Promise<void> {
    const position = livePosition(store.getState());
    if (asking?.position === position) return;
    asking?.cancel.abort();
    asking = null;
    const wanted = movesToCheck(store.getState());
    if (wanted.length === 0) return;
    const { cancel } = (asking = { position, cancel: new AbortController() });
    const moves = await solver.ask('safeMoves', { position, moves: wanted }, cancel.signal);
    if (moves && !cancel.signal.aborted) store.setState({ safe: { position, moves } });
  }
  const askSoon = (): void => void ask();

  return { follow: () => platform.afterPaint(askSoon) };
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
