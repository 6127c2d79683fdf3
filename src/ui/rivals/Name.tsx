/** A name is anyone's text, of any width and direction. It stands in an element of its own, which keeps it in bounds. */
import type { ReactElement } from 'react';
import type { Player } from '../../progress/records/rivals';
import type { Standing } from '../../progress/rivals/standings';
import { NAME, nameAmong } from '../../text/rivals';
import styles from './Name.module.css';

interface Props {
  readonly player: Player;
  /** Those from whom it must be told apart. */
  readonly among?: readonly Player[];
}

export const rivalsIn = (standings: readonly Standing[]): Player[] =>
  standings.flatMap(({ player, isMe }) => (isMe ? [] : player));

export function Name({ player, among }: Props): ReactElement {
  const [name, number] = nameAmong(player, among);
  return (
    <span className={styles.name}>
      <bdi className="notranslate">{name}</bdi>
      {number && <span>&nbsp;({number})</span>}
    </span>
  );
}

/** A sentence of `text/rivals.ts`, with the name in its place. */
export function Named({ text, ...name }: Props & { readonly text: string }): ReactElement {
  const [before, after] = text.split(NAME);
  return (
    <>
      <span>{before}</span>
      {after !== undefined && <Name {...name} />}
      <span>{after}</span>
    </>
  );
}
