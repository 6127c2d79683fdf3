import { useEffect } from 'react';
import { askHint } from '../store/coach/facts';
import { newDeal } from '../store/game/open';
import { clearSelection, redo, turnStock, undo } from '../store/game/moves';
import { openDialog, toggleSound } from '../store/update';
import type { App } from '../store/state';
import { closeViewer, stepViewer } from '../store/coach/viewer';
import { useApp } from './context';
import { moveFocus } from './table/focus';

/** `held` says that the key has been kept down. */
type Action = (app: App, held: boolean) => void;

const live =
  (action: (app: App) => void): Action =>
  (app) => {
    if (app.store.getState().viewer) closeViewer(app);
    action(app);
  };

/** The player can turn these off (WCAG 2.1.4). */
const LETTERS: Record<string, Action> = {
  u: live(undo),
  r: live(redo),
  h: live(askHint),
  n: (app) => newDeal(app),
  m: toggleSound,
  '?': (app) => openDialog(app, 'keys'),
};

const PLAYING: Record<string, Action> = {
  ' ': turnStock,
  escape: clearSelection,
  arrowleft: () => moveFocus(-1, 0),
  arrowright: () => moveFocus(1, 0),
  arrowup: () => moveFocus(0, -1),
  arrowdown: () => moveFocus(0, 1),
};

const VIEWING: Record<string, Action> = {
  ' ': (app) => stepViewer(app, 1),
  escape: closeViewer,
  arrowleft: (app) => stepViewer(app, -1),
  arrowright: (app) => stepViewer(app, 1),
};

/** A key held down would otherwise burn through deals or make the sound flicker. */
const ONCE = ['n', 'm', 'h', '?'];

/** A Latin letter is itself, wherever the layout puts it. In any other script a key counts by its place. */
function keyOf({ key, code }: KeyboardEvent): string {
  const foreign = key === 'Process' || /^[^ -~]+$/.test(key);
  return (foreign && code.startsWith('Key') ? code.slice(3) : code === 'Space' ? ' ' : key).toLowerCase();
}

function actionFor(app: App, event: KeyboardEvent): Action | undefined {
  const { dialog, viewer, settings } = app.store.getState();
  const key = keyOf(event);
  if (dialog || event.ctrlKey || event.altKey || event.metaKey) return undefined;
  if (event.target instanceof HTMLInputElement && (event.target.type !== 'range' || key.startsWith('arrow')))
    return undefined;
  return (viewer ? VIEWING : PLAYING)[key] ?? (settings.letterKeys ? LETTERS[key] : undefined);
}

export function useKeys(): void {
  const app = useApp();
  useEffect(() => {
    function down(event: KeyboardEvent): void {
      const action = actionFor(app, event);
      if (!action) return;
      event.preventDefault();
      if (!(event.repeat && ONCE.includes(keyOf(event)))) action(app, event.repeat);
    }
    // Firefox presses the focused button when Space comes up.
    function up(event: KeyboardEvent): void {
      if (keyOf(event) === ' ' && actionFor(app, event)) event.preventDefault();
    }
    addEventListener('keydown', down);
    addEventListener('keyup', up);
    return () => {
      removeEventListener('keydown', down);
      removeEventListener('keyup', up);
    };
  }, [app]);
}
