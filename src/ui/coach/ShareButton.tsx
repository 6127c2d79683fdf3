import { useState, type ReactElement } from 'react';
import { parAfter, starsOf } from '../../coach/stars';
import { formatLink } from '../../notation/link';
import { fullLink, share, type Shared } from '../../platform/share';
import { shareText, type SharedDeal, type SharedWin } from '../../text/en/share';
import { Button } from '../common/Button';
import { useSelect } from '../context';
import { useText } from '../useText';

interface Props {
  readonly deal: SharedDeal;
  /** 0 for a deal that is not won. */
  readonly stars: number;
  readonly win: SharedWin | null;
}

export function ShareButton({ deal, stars, win }: Props): ReactElement {
  const t = useText(shareText);
  const [outcome, setOutcome] = useState<Shared>('shared');
  const figures = win && { ...win, par: win.par && parAfter(win.par, win.moves) };
  const send = (): void =>
    void share(
      stars > 0 ? t.result(deal, stars, figures) : t.invitation(deal),
      fullLink(formatLink(deal.game, deal.source)),
    ).then(setOutcome);
  return (
    <Button aria-live="polite" onClick={send}>
      {t.button[outcome]}
    </Button>
  );
}

/** Shares the game at the table: its result if it was won, and else an invitation. */
export function ShareAttempt(): ReactElement {
  const attempt = useSelect((state) => state.attempt);
  const { par } = attempt;
  const win = attempt.win?.counted ? attempt.win : null;
  return <ShareButton deal={attempt} stars={win ? starsOf(win, par) : 0} win={win && { ...win, par }} />;
}
