import type { Par } from '../../coach/stars';
import { parOf } from '../../store/coach/dealFacts';
import { useSelect } from '../context';
import { useAnswer } from '../useAnswer';

/** Of the cards at the table. An attempt seeks it from its first move, but a result may be from an earlier one. */
export function usePar(isWanted: boolean): Par | null {
  const { par, history } = useSelect(({ attempt }) => attempt);
  const { answer } = useAnswer('par', isWanted && !par ? history.start : null);
  return parOf(answer) ?? par;
}
