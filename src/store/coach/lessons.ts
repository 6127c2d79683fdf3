import { COURTS_TO_LEARN, POINTERS, courtsIn, lessonFor, shownBy, type Lesson } from '../../coach/lessons';
import type { Move } from '../../engine/moves';
import type { Position } from '../../engine/position';
import type { Settings } from '../../progress/settings';
import { changeSettings } from '../page/settings';
import type { App, State } from '../state';

const known = ({ learnt, welcomed }: Settings): readonly string[] =>
  welcomed ? [...learnt, ...POINTERS] : learnt;

export const lessonAt = (position: Position, settings: Settings): Lesson | null =>
  lessonFor(position, known(settings));

export const showsValues = ({ settings, attempt }: State): boolean =>
  attempt.game.rules.match === 'thirteen' &&
  (settings.courtValues || (!settings.welcomed && settings.courtsPaired < COURTS_TO_LEARN));

/** A game's rule is put away by itself. Skipping a pointer skips them all. */
export function skipLesson(app: App, lesson: Lesson): void {
  const { learnt } = app.store.getState().settings;
  changeSettings(app, {
    learnt: [...new Set([...learnt, ...(lesson.kind === 'rule' ? [lesson.rule] : POINTERS)])],
  });
}

export function learnFrom(app: App, before: Position, move: Move): void {
  const { settings } = app.store.getState();
  const fresh = shownBy(before, move).filter((lesson) => !known(settings).includes(lesson));
  const courts = !settings.welcomed && settings.courtsPaired < COURTS_TO_LEARN ? courtsIn(before, move) : 0;
  if (fresh.length > 0 || courts > 0)
    changeSettings(app, {
      learnt: [...settings.learnt, ...fresh],
      courtsPaired: settings.courtsPaired + courts,
    });
}
