/** The last import while it can be undone, and whatever has been set aside. */
import { t } from '@lingui/core/macro';
import { useMemo, type ReactElement } from 'react';
import { addDays } from '../../notation/dates';
import { droppedBy, summarise, type Dropped } from '../../progress/transfer/merging';
import {
  DAYS_TO_UNDO,
  bringBackImport,
  bringBackProgress,
  canUndoImport,
  heldIn,
  oldProgress,
  undoImport,
  undoneImport,
} from '../../store/saving/replace';
import type { App, State } from '../../store/state';
import { date, sentences } from '../../text/format';
import { Button } from '../common/Button';
import controls from '../common/controls.module.css';
import { useApp, useSelect } from '../context';
import { describeContents } from './words';

export interface WayBack {
  readonly label: string;
  readonly done: string;
  take(app: App): boolean;
  /** What it merges in, if anything. */
  readonly brings?: { readonly layer: string };
}

export const hasWayBack = (state: State): boolean => canUndoImport(state) || state.layers.aside.length > 0;

/** At most two. Whatever else is set aside takes the place of one that has been brought back. */
function waysBack(layers: State['layers'], canUndo: boolean): WayBack[] {
  const [old, undone] = [oldProgress(layers), undoneImport(layers)];
  const replaced = canUndo && layers.imported!.replaced ? old : undefined;
  const [label, done] = [t`Bring back the old progress`, t`Your earlier progress is back.`];
  const ways: (WayBack | false | undefined)[] = [
    canUndo && {
      label: t`Undo the import`,
      done: t`The import was undone and set aside.`,
      take: undoImport,
      brings: replaced,
    },
    old &&
      !replaced && {
        label: old.by === 'reset' ? t`Undo the reset` : label,
        done,
        take: bringBackProgress,
        brings: old,
      },
    undone && {
      label: canUndo ? label : t`Bring back the import`,
      done: t`Progress was imported.`,
      take: bringBackImport,
      brings: undone,
    },
  ];
  return ways.filter((way) => !!way).slice(0, 2);
}

/** The unfinished games and the moves that it would cost. Null if none. */
export function costOf(app: App, { brings, take }: WayBack): Dropped | null {
  if (!brings) return null;
  const { progress, today } = app.store.getState();
  const held = heldIn(app, [brings]);
  const dropped = droppedBy(held, take === undoImport ? app.storage.own.progress : progress, today, held);
  return dropped.unfinished > 0 || dropped.copies.some(({ stays, isHere }) => stays || isHere)
    ? dropped
    : null;
}

interface Props {
  readonly onTake: (way: WayBack) => void;
  readonly onDelete: (contents: string) => void;
}

export function WaysBack({ onTake, onDelete }: Props): ReactElement {
  const app = useApp();
  const layers = useSelect((state) => state.layers);
  const canUndo = useSelect(canUndoImport);
  const held = useMemo(() => layers.aside.length > 0 && summarise(heldIn(app, layers.aside)), [app, layers]);
  const contents = held && describeContents(held);
  const lastDay = canUndo && date(addDays(layers.imported!.on!, DAYS_TO_UNDO));
  return (
    <>
      <p className={controls.soft}>
        {sentences(
          lastDay && t`You can undo the import until ${lastDay}.`,
          contents && t`Set aside: ${contents}.`,
          t`Games that you have played since are kept either way.`,
        )}
      </p>
      <div className={controls.row}>
        {waysBack(layers, canUndo).map((way) => (
          <Button key={way.label} onClick={() => onTake(way)}>
            {way.label}
          </Button>
        ))}
        {contents && (
          <Button look="quiet" onClick={() => onDelete(contents)}>
            {oldProgress(layers) ? t`Delete the old progress` : t`Delete what is set aside`}
          </Button>
        )}
      </div>
    </>
  );
}
