import { useLayoutEffect, useState, type ReactElement } from 'react';
import { createStore } from 'zustand/vanilla';
import { LiveBoard } from './LiveBoard';
import { DEFAULT_LOOK, type Look, type Shown } from './look';

/** A board that is only to be looked at. */
export function BoardView({
  look = DEFAULT_LOOK,
  ...shown
}: Omit<Shown, 'arrows'> & { readonly look?: Look }): ReactElement {
  const [source] = useState(() => createStore<Shown>(() => ({ ...shown, locked: true })));
  useLayoutEffect(() => source.setState({ ...shown, locked: true }, true));
  return <LiveBoard source={source} look={look} />;
}
