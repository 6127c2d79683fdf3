import { describeNotice } from '../../src/ui/screen/notices';

/** The open notices as a player reads them. Apart from `app.ts`, which the soaks run without the build. */
export const told = (app) => app.state().notices.map((notice) => describeNotice(notice)[0]);
