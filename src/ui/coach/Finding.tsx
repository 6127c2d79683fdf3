import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { cardsInView } from '../../coach/naming';
import type { LosingMove } from '../../coach/review';
import { parAfter, type Par } from '../../coach/stars';
import { current } from '../../play/history';
import type { Viewer } from '../../store/state';
import { describeThreeStars, moveCount } from '../../text/games';
import { doing, nameIn } from '../../text/hints';
import { describeLuck } from '../../text/luck';
import { describeCost, describeReason } from '../../text/reasons';
import type { Mark } from '../board/shown';
import { useSelect } from '../context';
import { FirstWinStands } from '../end/Outcome';
import { WhereParted, WhoseGame } from '../rivals/RivalGame';
import { showsOpenPiles } from '../table/shown';
import { viewerMarks } from './marks';
import styles from './Review.module.css';

/** For a sentence's `data-key`: its mark while something in view carries that mark. */
function keyOf(viewer: Viewer, pilesOpen: boolean, mark: Mark): Mark | 'none' {
  const { marks } = viewerMarks(viewer);
  const inView = ['stock' as const, ...cardsInView(current(viewer.history), pilesOpen)];
  return inView.some((target) => marks.get(target) === mark) ? mark : 'none';
}

function Loss({ viewer, lost }: { viewer: Viewer; lost: LosingMove }): ReactElement {
  const pilesOpen = useSelect(({ attempt }) => showsOpenPiles({ attempt, viewer }));
  const { run, move, reason, luck } = lost;
  const name = nameIn(run.position, pilesOpen);
  const odds = viewer.complete ? luck && describeLuck(luck) : t`Mistake or bad luck? Working it out…`;
  return (
    <>
      <b data-key={keyOf(viewer, pilesOpen, 'blamed')}>
        {move.kind === 'next'
          ? t`Going on to the next board lost the game.`
          : t`Move ${{ move: run.position.moves + 1 }} lost the game: ${{ doing: doing(move, name) }}.`}
      </b>
      <p data-key={keyOf(viewer, pilesOpen, 'partner')}>{describeCost(reason, move)}</p>
      {odds && (
        <p className={styles.soft} data-key="none">
          {odds}
        </p>
      )}
    </>
  );
}

function AgainstPar({ par: known }: { par: Par }): ReactElement {
  const count = useSelect(({ attempt }) => attempt.win?.moves ?? current(attempt.history).moves);
  const goal = useSelect(({ attempt }) => attempt.goal);
  const { moves: par, proved } = parAfter(known, count);
  const moves = moveCount(count);
  return (
    <>
      <b>{proved ? t`${moves}; par is ${par}.` : t`${moves}; best known is ${par}.`}</b>
      <FirstWinStands />
      <p className={styles.soft}>{describeThreeStars({ moves: par, proved }, goal)}</p>
    </>
  );
}

function Found({ viewer }: { viewer: Viewer }): ReactElement {
  const pilesOpen = useSelect(({ attempt }) => showsOpenPiles({ attempt, viewer }));
  const { finding } = viewer;
  switch (finding?.kind) {
    case undefined:
      return <p>{t`Going over the game…`}</p>;
    case 'alive':
      return <p>{t`This game can still be won.`}</p>;
    case 'unknown':
      return <p>{t`Not sure: the solver gave no answer for this game.`}</p>;
    case 'never':
      return (
        <>
          <b>{t`This deal could never be won.`}</b>
          <p data-key={keyOf(viewer, pilesOpen, 'partner')}>{describeReason(finding.reason)}</p>
        </>
      );
    case 'par':
      return <AgainstPar par={finding.par} />;
    case 'move':
      return <Loss viewer={viewer} lost={finding} />;
  }
}

/** What the review has to say. Each sentence carries the mark that its cards have on the table, if any is in view. */
export function Finding({ viewer }: { viewer: Viewer }): ReactElement {
  const { rival, history } = viewer;
  if (!rival) return <Found viewer={viewer} />;
  return (
    <>
      <WhoseGame rival={rival} history={history} />
      {!rival.result.won && <Found viewer={viewer} />}
      <WhereParted rival={rival} history={history} />
    </>
  );
}
