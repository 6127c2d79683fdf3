/** All that a button or a key can do at the table. The toolbar, the header, the menu, the keys and Help read it. */
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { canRedo, canUndo } from '../play/history';
import { outcomeNow } from '../progress/attempt';
import { isTodayPlayed } from '../progress/today';
import { costsStars, namesPrice } from '../store/coach/facts';
import { canReview, closeViewer, openReview, stepViewer } from '../store/coach/review';
import { askHint, clearSelection, redo, restart, turnStock, undo } from '../store/game/moves';
import { newDeal } from '../store/game/open';
import type { App, DialogName, State } from '../store/state';
import { openDialog, toggleSound } from '../store/update';
import type { IconName } from './common/Icon';
import { moveFocus } from './table/focus';

export interface Command {
  /** On the toolbar, five share the width of a phone: about nine letters each. */
  readonly label: MessageDescriptor;
  /** What Help says that its keys do, where the label is too short for that. */
  readonly help?: MessageDescriptor;
  readonly icon?: IconName;
  /** As `KeyboardEvent.key` names them. `Mod` is Ctrl or Cmd. */
  readonly keys?: readonly string[];
  /** A key held down would burn through deals, or make the sound flicker. */
  readonly once?: boolean;
  /** Where its keys work, if not in both. */
  readonly only?: 'game' | 'review';
  can?(state: State): boolean;
  /** For a switch. */
  isOn?(state: State): boolean;
  /** What else there is to know of it just now. */
  note?(state: State): MessageDescriptor | false;
  /** The sign of that on its button. */
  sign?(state: State): 'price' | 'dot' | false;
  readonly opens?: DialogName;
  /** Without it, the browser does the work. */
  run?(app: App, press?: KeyboardEvent): void;
}

const opening = (opens: DialogName, label: MessageDescriptor, icon?: IconName): Command => ({
  label,
  icon,
  opens,
  run: (app) => openDialog(app, opens),
});

const keyIn = (
  only: Command['only'],
  label: MessageDescriptor,
  keys: string[],
  run?: Command['run'],
): Command => ({ only, label, keys, run });

const arrow: Command['run'] = (_, press) => moveFocus(press!.key);

/** For the live game, so it leaves a review first. */
const live =
  (action: (app: App) => void) =>
  (app: App): void => {
    if (app.store.getState().viewer) closeViewer(app);
    action(app);
  };

const isPlaying = ({ attempt }: State): boolean => outcomeNow(attempt) === 'playing' && !attempt.solved;

const NOTES = {
  price: msg`With a hint, a win earns one star`,
  waits: msg`Today’s challenge is still to be played`,
};

/** Help lists the keys in this order. */
const TABLE = {
  stock: keyIn('game', msg`Turn the stock, or redeal`, [' '], (app, press) => turnStock(app, press?.repeat)),
  across: keyIn('game', msg`Go round the free cards and the stock`, ['ArrowLeft', 'ArrowRight'], arrow),
  upAndDown: keyIn('game', msg`Go to the nearest one above or below`, ['ArrowUp', 'ArrowDown'], arrow),
  pick: keyIn('game', msg`Pick the card, or press the button`, ['Enter']),
  putDown: keyIn('game', msg`Put the picked card down`, ['Escape'], clearSelection),
  undo: {
    label: msg`Undo`,
    help: msg({ context: 'what a key does', message: 'Undo' }),
    icon: 'undo',
    keys: ['U', 'Mod+Z'],
    can: ({ attempt }) => canUndo(attempt.history) && !attempt.solved,
    run: live(undo),
  },
  redo: {
    label: msg`Redo`,
    help: msg({ context: 'what a key does', message: 'Redo' }),
    icon: 'redo',
    keys: ['R', 'Mod+Shift+Z'],
    can: ({ attempt }) => canRedo(attempt.history) && !attempt.solved,
    run: live(redo),
  },
  restart: {
    label: msg`Restart`,
    icon: 'restart',
    can: ({ attempt }) => attempt.history.cursor > 0 || attempt.solved,
    run: restart,
  },
  hint: {
    label: msg`Hint`,
    icon: 'hint',
    keys: ['H'],
    once: true,
    can: isPlaying,
    note: (state) => isPlaying(state) && costsStars(state) && NOTES.price,
    sign: (state) => namesPrice(state) && 'price',
    run: live(askHint),
  },
  newDeal: {
    label: msg`New deal`,
    help: msg({ context: 'what a key does', message: 'New deal' }),
    icon: 'deal',
    keys: ['N'],
    once: true,
    run: newDeal,
  },
  sound: {
    label: msg`Sound`,
    help: msg`Sound on or off`,
    icon: 'sound',
    keys: ['M'],
    once: true,
    isOn: ({ settings }) => settings.sound,
    run: toggleSound,
  },
  keys: { ...opening('keys', msg`This list`), keys: ['?'] },

  previous: keyIn('review', msg`Previous`, ['ArrowLeft'], (app) => stepViewer(app, -1)),
  next: keyIn('review', msg`Next`, ['ArrowRight', ' '], (app) => stepViewer(app, 1)),
  close: keyIn('review', msg`Close`, ['Escape'], closeViewer),

  menu: opening('menu', msg`More`, 'menu'),
  continue: opening('continue', msg`Continue`, 'continue'),
  daily: {
    ...opening('daily', msg({ context: 'toolbar', message: 'Today' }), 'daily'),
    note: ({ progress, today }) => !isTodayPlayed(progress, today) && NOTES.waits,
    sign: () => 'dot',
  },
  journey: opening('journey', msg`The journey`, 'pyramid'),
  review: { label: msg`Review`, icon: 'review', can: canReview, run: (app) => void openReview(app) },
  stats: opening('stats', msg`Stats`, 'stats'),
  deal: opening('deal', msg`This deal`, 'share'),
  solve: opening('solve', msg`Solve your own deal`, 'own'),
  settings: opening('settings', msg`Settings`, 'settings'),
  help: opening('help', msg`Help`, 'help'),
} satisfies Record<string, Command>;

export type CommandName = keyof typeof TABLE;
export const COMMANDS: Readonly<Record<CommandName, Command>> = TABLE;
