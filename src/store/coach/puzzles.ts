/** Opening puzzles and drills, and what is kept of them. */
import { GAMES } from '../../engine/games';
import { cardsInPlay } from '../../engine/position';
import { formatPosition, parsePosition } from '../../notation/position';
import { gameKey, parseGameKey } from '../../notation/rules';
import { type Habit, DAILY_STRENGTH, formatPractice, type Strength } from '../../notation/puzzles';
import type { Attempt } from '../../progress/attempt';
import type { Progress } from '../../progress/progress';
import { countDays, daysOf } from '../../progress/records/days';
import { lossKey, lossRecord, lossesInOrder, type Loss } from '../../progress/records/losses';
import type { SavedAttempt } from '../../progress/savedAttempt';
import { openSource } from '../game/links';
import type { App } from '../state';
import { addRecords } from '../update';

/** How many make a set. */
export const DRILLS = 3;

/** The puzzles of the day are among those of their strength. */
export function solvedCount(progress: Progress, strength: Strength): number {
  const days = strength === DAILY_STRENGTH ? countDays(daysOf(progress, 'puzzle')) : 0;
  const practised = Object.keys(progress.stars).filter((key) => key.startsWith(`${strength}-`));
  return practised.length + days;
}

/** The first of its strength, from the number given, that is not yet solved. */
export function openPractice(app: App, strength: Strength, number = 1): Promise<void> {
  while (app.store.getState().progress.stars[formatPractice({ strength, number })]) number++;
  return openSource(app, GAMES.relaxed, { kind: 'practice', strength, number });
}

/** The player's own positions that are still to be solved, newest first. With no habit, those that have none. */
export const openLosses = ({ loss }: Progress, habit: Habit | null): Loss[] =>
  lossesInOrder(loss)
    .filter((each) => each.avoidable && !each.solved && each.habit === habit)
    .reverse();

/** The attempts, not yet won, in whose cards a loss lies. */
export function attemptsWith({ attempt }: Progress, loss: Loss): SavedAttempt[] {
  const game = parseGameKey(loss.game);
  const read = game.ok ? parsePosition(loss.position, game.value.rules) : game;
  if (!read.ok) return [];
  const { rules, board } = read.value;
  const piles = cardsInPlay(read.value).filter((card) => !board.includes(card));
  return Object.values(attempt).filter(({ game: key, win, boards }) => {
    const start = key === loss.game && !win && parsePosition(boards[0]!, rules);
    if (!start || !start.ok || piles.some((card) => start.value.board.includes(card))) return false;
    return board.every((card, slot) => !card || card === start.value.board[slot]);
  });
}

function openOwn(app: App, loss: Loss, step: number): Promise<void> | undefined {
  const { habit, position } = loss;
  const game = parseGameKey(loss.game);
  if (!game.ok) return undefined;
  return openSource(app, game.value, { kind: 'drill', habit, step, own: true, position });
}

/** A habit's drills begin with the player's own position, and go on with made ones. `first` is the one to use. */
export async function openDrill(app: App, habit: Habit | null, step = 1, first?: Loss): Promise<void> {
  const own = first ?? openLosses(app.store.getState().progress, habit)[0];
  if (own && (step === 1 || !habit)) return openOwn(app, own, step);
  const made = habit && (await app.solver.ask('drill', { habit, seed: String(app.platform.random()) }));
  if (made)
    await openSource(app, GAMES.relaxed, {
      kind: 'drill',
      habit,
      step,
      own: false,
      position: formatPosition(made),
    });
}

/** What follows a puzzle or a drill, if anything. */
export function nextPuzzle(app: App, { source }: Attempt): (() => Promise<void>) | null {
  if (source.kind === 'practice') return () => openPractice(app, source.strength, source.number + 1);
  if (source.kind !== 'drill' || source.step >= DRILLS) return null;
  const hasMore = source.habit || openLosses(app.store.getState().progress, null).length > 0;
  return hasMore ? () => openDrill(app, source.habit, source.step + 1) : null;
}

/** A loss is solved once the player has found, in its drill, a move that keeps it winnable. */
export function noteFound(app: App, { game, source }: Attempt): void {
  const key = source.kind === 'drill' && lossKey({ game: gameKey(game), position: source.position });
  const loss = key && app.store.getState().progress.loss[key];
  if (loss) addRecords(app, lossRecord({ ...loss, solved: true }));
}
