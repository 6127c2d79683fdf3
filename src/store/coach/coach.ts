/** The coach's one entry: it is told what happened at the table, and each of its parts does its share. */
import type { App, Happening } from '../state';
import { createDealFacts, finishWins } from './dealFacts';
import { createHints } from './hints';
import { createTips, learnFrom } from './lessons';
import { judgeIfLost, judgeIfRunOut } from './losses';
import { judgeTry } from './tries';

export function createCoach(app: App): (happening: Happening) => void {
  const [hints, facts] = [createHints(app), createDealFacts(app)];
  const tips = createTips(app);
  return (happening) => {
    switch (happening.kind) {
      case 'hintAsked':
        return hints.give();
      case 'loaded':
        return void finishWins(app);
      case 'opened':
        if (happening.before) judgeIfLost(app, happening.before);
        facts.opened();
        break;
      case 'played':
        learnFrom(app, happening.before, happening.move);
        void judgeTry(app, happening.before);
        judgeIfRunOut(app, happening.before);
        facts.findPar();
        break;
      case 'restarted':
        judgeIfLost(app, happening.before);
        break;
      case 'shifted':
        break;
    }
    hints.follow();
    tips.follow();
  };
}
