import type { DialogName } from '../../store/state';
import type { IconName } from './Icon';

/** In the header of a wide window, and behind "More" in a narrow one. */
export const PLACES: readonly { dialog: DialogName; icon: IconName; label: string }[] = [
  { dialog: 'daily', icon: 'daily', label: 'Daily' },
  { dialog: 'stats', icon: 'stats', label: 'Stats' },
  { dialog: 'deal', icon: 'share', label: 'This deal' },
  { dialog: 'settings', icon: 'settings', label: 'Settings' },
  { dialog: 'help', icon: 'help', label: 'Help' },
];
