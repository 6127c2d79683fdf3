/** Apart from the marks, which the first move loads. */
import { cardsInView } from '../../coach/naming';
import type { Viewer } from '../../store/state';
import { litBy } from './marks';

/** Whether the review's reason is about a card that lies hidden in a pile. */
export function isAboutHiddenCard({ finding, played }: Viewer): boolean {
  if (finding?.kind !== 'move' && finding?.kind !== 'never') return false;
  const inView = cardsInView((finding.kind === 'move' ? finding.run : played.start).position);
  return litBy(finding.reason).some((card) => !inView.includes(card));
}
