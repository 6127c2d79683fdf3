import { useLayoutEffect, useState, type ReactElement } from 'react';
import { createStore } from 'zustand/vanilla';
import type { Position } from '../../engine/position';
import { LiveBoard } from '../board/LiveBoard';
import type { Look, Marks, Shown } from '../board/shown';
import { viewOf } from './view';

/** A picture of a position. It has no buttons. */
export function BoardView(props: { position: Position; marks: Marks; look: Look }): ReactElement {
  const shown: Shown = { view: viewOf(props.position, 0), marks: props.marks, locked: true };
  const [source] = useState(() => createStore(() => shown));
  useLayoutEffect(() => source.setState(shown, true));
  return <LiveBoard source={source} look={props.look} />;
}
