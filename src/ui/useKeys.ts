import type { State } from '../store/state';
import { COMMANDS, type Command } from './commands';
import { useListener } from './common/useListener';
import { useApp } from './context';

/** A Latin letter is itself, wherever the layout puts it. In any other script a key counts by its place. */
function keyOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const foreign = key === 'Process' || /^[^ -~]+$/.test(key);
  const name = foreign && code.startsWith('Key') ? code.slice(3) : code === 'Space' ? ' ' : key;
  const held = ctrlKey || metaKey ? `Mod+${shiftKey ? 'Shift+' : ''}` : '';
  return held + (name.length === 1 ? name.toUpperCase() : name);
}

function commandFor({ dialog, viewer, settings }: State, event: KeyboardEvent): Command | undefined {
  const { target, altKey } = event;
  const key = keyOf(event);
  if (dialog || altKey) return undefined;
  if (target instanceof HTMLInputElement && (target.type !== 'range' || key.startsWith('Arrow')))
    return undefined;
  // The player can turn single letters and signs off (WCAG 2.1.4).
  if (!settings.letterKeys && /^\S$/.test(key)) return undefined;
  return Object.values(COMMANDS).find(
    ({ keys, only, run }) => run && keys?.includes(key) && only !== (viewer ? 'game' : 'review'),
  );
}

export function useKeys(): void {
  const app = useApp();
  useListener('keydown', (event) => {
    const state = app.store.getState();
    const command = commandFor(state, event);
    if (!command) return;
    event.preventDefault();
    if (!(event.repeat && command.once) && command.can?.(state) !== false) command.run!(app, event);
  });
  // Firefox presses the focused button when Space comes up.
  useListener('keyup', (event) => {
    if (keyOf(event) === ' ' && commandFor(app.store.getState(), event)) event.preventDefault();
  });
}
