/** Opening puzzles and drills for practice. */
import { GAMES } from '../../engine/games';
import { formatPosition } from '../../notation/position';
import { type Habit, DAILY_STRENGTH, DRILLS, formatPractice, type Strength } from '../../notation/puzzles';
import { parseGameKey } from '../../notation/rules';
import type { Attempt } from '../../progress/attempt';
import type { Progress } from '../../progress/progress';
import { countDays, daysOf } from '../../progress/records/days';
import { lossesInOrder, type Loss } from '../../progress/records/losses';
import { openSource } from '../game/links';
import type { App } from '../state';

/** The puzzles of the day are among those of their strength. */
export function solvedCount(progress: Progress, strength: Strength): number {
  const days = strength === DAILY_STRENGTH ? countDays(daysOf(progress, 'puzzle')) : 0;
  const practised = Object.keys(progress.stars).filter((key) => key.startsWith(`${strength}-`));
  return practised.length + days;
}

/** The first of its strength, from the number given, that is not yet solved. */
export async function openPractice(app: App, strength: Strength, number = 1): Promise<void> {
  while (app.store.getState().progress.stars[formatPractice({ strength, number })]) number++;
  await openSource(app, GAMES.relaxed, { kind: 'practice', strength, number });
}

/** The player's own positions that are still to be solved, newest first. With no habit, those that have none. */
export const openLosses = ({ loss }: Progress, habit: Habit | null): Loss[] =>
  lossesInOrder(loss)
    .filter((each) => each.avoidable && !each.solved && each.habit === habit)
    .reverse();

const anySeed = ({ platform }: App): string => String(platform.random());

export async function openDangerDrill(app: App, step = 1): Promise<void> {
  const deal = await app.solver.ask('dangerDeal', anySeed(app));
  if (deal) await openSource(app, GAMES.relaxed, { kind: 'danger', deal, step });
}

/**
 * A habit's drills begin with the player's own position, and go on with made ones. `first` is the one to use.
 * Whole pyramids end the set for a last partner, and fill one of mistakes that have no name.
 */
export async function openDrill(app: App, habit: Habit | null, step = 1, first?: Loss): Promise<void> {
  const own = (step === 1 || !habit) && (first ?? openLosses(app.store.getState().progress, habit)[0]);
  const game = own && parseGameKey(own.game);
  const drill = { kind: 'drill', habit, step } as const;
  if (own && game && game.ok) {
    await openSource(app, game.value, { ...drill, own: true, position: own.position });
    return;
  }
  if (!habit || (habit === 'lastPartner' && step === DRILLS)) return openDangerDrill(app, step);
  const made = await app.solver.ask('drill', { habit, seed: anySeed(app) });
  if (made) await openSource(app, GAMES.relaxed, { ...drill, own: false, position: formatPosition(made) });
}

/** What follows a puzzle or a drill, if anything. */
export function nextPractice(app: App, { source }: Attempt): (() => Promise<void>) | null {
  if (source.kind === 'practice') return () => openPractice(app, source.strength, source.number + 1);
  if (!('step' in source) || source.step >= DRILLS) return null;
  const step = source.step + 1;
  return source.kind === 'drill'
    ? () => openDrill(app, source.habit, step)
    : () => openDangerDrill(app, step);
}
