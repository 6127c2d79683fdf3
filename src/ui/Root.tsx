import type { ReactElement } from 'react';
import './theme.css';
import type { App } from '../store/state';
import { AppContext } from './context';
import { CrashGuard } from './CrashGuard';
import { Screen } from './Screen';
import { useLanguage } from './useLanguage';

export function Root({ app }: { app: App }): ReactElement {
  useLanguage();
  return (
    <AppContext value={app}>
      <CrashGuard app={app}>
        <Screen />
      </CrashGuard>
    </AppContext>
  );
}
