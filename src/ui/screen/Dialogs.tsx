import type { ReactElement } from 'react';
import { openDialog } from '../../store/page/overlay';
import type { App, DialogName } from '../../store/state';
import { useBack } from '../common/useBack';
import { useApp } from '../context';
import { late, type LateComponent } from '../late';

/** Each draws its own `Dialog`. */
const DIALOGS: Record<DialogName, LateComponent<object>> = {
  daily: late(() => import('../daily/Daily').then((m) => m.Daily)),
  puzzles: late(() => import('../coach/Puzzles').then((m) => m.Puzzles)),
  menu: late(() => import('./Menu').then((m) => m.Menu)),
  deal: late(() => import('../deal/ThisDeal').then((m) => m.ThisDeal)),
  games: late(() => import('../games/GamePicker').then((m) => m.GamePicker)),
  continue: late(() => import('../continue/Continue').then((m) => m.Continue)),
  stats: late(() => import('../stats/Statistics').then((m) => m.Statistics)),
  move: late(() => import('../stats/MoveDialog').then((m) => m.MoveDialog)),
  settings: late(() => import('../settings/SettingsDialog').then((m) => m.SettingsDialog)),
  help: late(() => import('../help/Help').then((m) => m.Help)),
  keys: late(() => import('../help/KeysDialog').then((m) => m.KeysDialog)),
  own: late(() => import('../solve/SolveScreen').then((m) => m.SolveScreen)),
  solution: late(() => import('../solve/GameSolution').then((m) => m.GameSolution)),
};

export function preloadDialogs(app: App): void {
  for (const dialog of Object.values(DIALOGS)) dialog.preload(app);
}

/** Back must work while a dialog's file is still on its way, too. */
function BackCloses(): null {
  const app = useApp();
  useBack(() => openDialog(app, null));
  return null;
}

export function Dialogs({ name }: { name: DialogName }): ReactElement {
  const Shown = DIALOGS[name];
  return (
    <>
      <BackCloses />
      <Shown key={name} />
    </>
  );
}
