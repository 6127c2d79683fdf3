import { lazy, useEffect, type ComponentType } from 'react';
import { reportLoadFailure } from '../../store/page/late';
import { useApp } from '../context';

/** Stands in for a part whose file did not come. It gives a message, and play goes on. */
export function LoadFailed(): null {
  const app = useApp();
  useEffect(() => reportLoadFailure(app), [app]);
  return null;
}

export const lazyPart = <Props>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> =>
  lazy(async () => ({ default: await load().catch(() => LoadFailed) }));
