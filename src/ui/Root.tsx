import type { ReactElement } from 'react';
import './theme.css';
import type { App } from '../store/state';
import { AppContext } from './context';
import { CrashGuard } from './CrashGuard';
import { Screen, type Second } from './Screen';
import { useLanguage } from './useLanguage';

export function Root({ app, second }: { app: App; second: Second }): ReactElement {
  useLanguage();
  return (
    <AppContext value={app}>
      <CrashGuard app={app}>
        <Screen second={second} />
      </CrashGuard>
    </AppContext>
  );
}
