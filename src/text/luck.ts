/** Mistake or bad luck, in one line. */
import { t } from '@lingui/core/macro';
import type { Luck } from '../coach/luck';
import { percent } from './format';

export function describeLuck({ verdict, orders, played, other }: Luck): string | null {
  switch (verdict) {
    case 'avoidable':
      return t`This was avoidable.`;
    case 'unlucky':
      return t`You could not have known.`;
    case 'betterBet': {
      const [yours, its] = [percent(played / orders), percent(other / orders)];
      return t`Bad luck: your move was the better bet, ${yours} against ${its}.`;
    }
    case 'unclear':
      return null;
  }
}
