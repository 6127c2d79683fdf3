/** What the first move does not need. Each is a file of its own, fetched when it is wanted or soon after the start. */
import { late } from '../late';

export const Dialogs = late(() => import('./Dialogs').then((m) => m.Dialogs));
export const ViewerPanel = late(() => import('../coach/ReviewPanel').then((m) => m.ReviewPanel));
export const EndPanel = late(() => import('../end/EndPanel').then((m) => m.EndPanel));
export const Celebration = late(() => import('../end/Celebration').then((m) => m.Celebration));
