import { plural } from '@lingui/core/macro';
import { forExport, formatFile } from '../../progress/transfer/file';
import type { App } from '../../store/state';
import { noteSending } from '../../store/saving/sending';

/** Progress as a file, with a sentence if any game could not go into it. `name` has no extension. */
export function exportOf(app: App): { name: string; text: string; leftOut: string | null } {
  noteSending(app);
  const { progress, today } = app.store.getState();
  const part = forExport(progress);
  const count = Object.keys(progress.attempt).length - Object.keys(part.attempt).length;
  const leftOut = plural(count, {
    one: 'The file lacks the moves of # game, which are too many or damaged. It holds every result.',
    other: 'The file lacks the moves of # games, which are too many or damaged. It holds every result.',
  });
  return { name: `pyramid-solitaire-${today}`, text: formatFile(part), leftOut: count > 0 ? leftOut : null };
}
