/** The coach's one entry: it is told what happened at the table, and each of its parts does its share. */
import { rewardBetween } from '../../progress/unlocks';
import { wayOf } from '../../progress/ways';
import { hasRivals, keepIfEnded } from '../rivals/own';
import type { App, State, Happening } from '../state';
import { createDealFacts, finishWins } from './dealFacts';
import { showDanger } from './drills';
import { createGuide } from './guide';
import { createHints } from './hints';
import { createTips, learnFrom } from './lessons';
import { judgeIfLost, judgeIfRunOut } from './losses';
import { createMispairs } from './mispairs';
import { judgeStanding, judgeTry, resumeTask } from './tries';

function showReward(app: App, before: State): void {
  const { attempt, progress } = app.store.getState();
  if (attempt.win && !before.attempt.win)
    app.store.setState({
      reward: rewardBetween(before.progress, progress, wayOf(attempt)),
      beforeWin: before.progress,
    });
}

export function createCoach(app: App): (happening: Happening) => void {
  const [hints, facts, countMispair] = [createHints(app), createDealFacts(app), createMispairs(app)];
  const [tips, guide] = [createTips(app), createGuide(app)];
  const resume = (): void => void resumeTask(app);
  return (happening) => {
    switch (happening.kind) {
      case 'hintAsked':
        return wayOf(app.store.getState().attempt).pointing ? showDanger(app) : hints.give();
      case 'mispaired':
        return countMispair();
      case 'loaded':
        return void finishWins(app);
      case 'opened':
        if (happening.before) judgeIfLost(app, happening.before);
        facts.opened();
        if (hasRivals(app.store.getState())) keepIfEnded(app);
        break;
      case 'played':
        keepIfEnded(app);
        learnFrom(app, happening.before, happening.move);
        judgeTry(app, happening.before.attempt);
        guide.played(happening.before, happening.move);
        showReward(app, happening.before);
        judgeIfRunOut(app, happening.before);
        facts.findPar();
        break;
      case 'restarted':
        judgeIfLost(app, happening.before);
        break;
      case 'shifted':
        keepIfEnded(app);
        break;
    }
    if (happening.kind !== 'played') judgeStanding(app, happening.kind === 'opened');
    app.platform.afterPaint(resume);
    hints.follow();
    tips.follow();
    guide.follow();
  };
}
