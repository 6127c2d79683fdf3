export { Dialogs } from './dialogs/Dialogs';
export { ViewerPanel } from './panels/ViewerPanel';
