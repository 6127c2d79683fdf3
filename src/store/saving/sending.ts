import { keepId } from '../rivals/own';
import type { App } from '../state';
import { dispatch } from '../update';

/** Progress is about to be put in a file or a link. */
export function noteSending(app: App): void {
  keepId(app);
  dispatch(app, { kind: 'send' });
}
