/** Pages that share and follow links with results. */
import { withResults } from '../../src/progress/rivals/link';
import { contestOf } from '../../src/progress/rivals/results';
import { wayOf } from '../../src/progress/ways';
import { chooseName, keepId, keepResults, standingsAtTable } from '../../src/store/rivals/own';
import { openApp } from './app';

export function follow(link, options = {}) {
  const [query, rivals] = link.split(/(?=#)/);
  return openApp(query, { address: () => ({ query, attempt: null, rivals }), ...options });
}

export function sharedBy(app, name) {
  const contest = contestOf(app.attempt());
  keepResults(app, contest);
  keepId(app);
  if (name) chooseName(app, name);
  return withResults(wayOf(app.attempt()).link(contest.game), contest, standingsAtTable(app.state()));
}
