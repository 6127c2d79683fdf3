import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { current, seek, type History } from '../../play/history';
import { standingsAtTable } from '../../store/rivals/own';
import type { Viewer } from '../../store/state';
import { doing, nameIn } from '../../text/hints';
import { NAME, describeResult } from '../../text/rivals';
import { useSelect } from '../context';
import { Named, rivalsIn } from './Name';
import styles from './Rivals.module.css';

type Rival = NonNullable<Viewer['rival']>;

/** For the viewer: whose game it is. */
export function WhoseGame({ rival, history }: { rival: Rival; history: History }): ReactElement {
  const among = rivalsIn(useSelect(standingsAtTable));
  return (
    <b data-key="none">
      <Named text={describeResult(rival.result, history.start.goal)} player={rival.player} among={among} />
    </b>
  );
}

/** And where it left the player's. */
export function WhereParted({ rival, history }: { rival: Rival; history: History }): ReactElement {
  const { own, parting, player } = rival;
  if (!parting) return <p data-key="none">{t`You both made the very same moves.`}</p>;
  const position = current(seek(own, parting.index));
  const [name, move] = [NAME, position.moves + 1];
  const did = ({ steps }: History): string => doing(steps[parting.index]!.move, nameIn(position));
  return (
    <div data-key="none" className={styles.parting}>
      <p>
        {parting.isSecond
          ? t`Your games last parted at move ${move}.`
          : t`Your games parted at move ${move}.`}
      </p>
      <p>
        <Named text={t`${name}: ${{ doing: did(history) }}`} player={player} />
      </p>
      <p>{t`You: ${{ doing: did(own) }}`}</p>
    </div>
  );
}
