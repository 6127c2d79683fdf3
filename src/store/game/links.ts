/** Opening cards that the player has named: by a link, a date, a number, a deck or a position. */
import type { Challenge } from '../../challenges/challenge';
import { placeOf, winsAt } from '../../challenges/journey';
import { isLevel } from '../../coach/levels';
import type { Deck } from '../../engine/cards';
import { DEFAULT_GAME, GAMES, type Game } from '../../engine/games';
import { deal, isEndgame } from '../../engine/position';
import { fail, ok, type Result } from '../../engine/result';
import { boardOf, hasChoices } from '../../engine/rules';
import { numberedDeck } from '../../engine/shuffle';
import { formatDeck, parseDeck } from '../../notation/cards';
import { latestDate } from '../../notation/dates';
import { formatLink, type Cards, type Link, type OpenFault, type Source } from '../../notation/link';
import { formatPosition, parsePosition } from '../../notation/position';
import { DAILY_STRENGTH, type Strength } from '../../notation/puzzles';
import { runOn } from '../../play/run';
import { beginAttempt, type Deal } from '../../progress/attempt';
import { resumableDeal, resumableSource } from '../../progress/find';
import type { Progress } from '../../progress/progress';
import { dailySource, type Daily } from '../../progress/today';
import { stageStars } from '../../progress/unlocks';
import { wayOf } from '../../progress/ways';
import { orReport } from '../page/late';
import { notify } from '../page/notices';
import { attemptInHand, chooseGame, dealGame, openAttempt, openSaved } from './open';
import type { App } from '../state';
import { newId } from '../saving/storage';
import { openDialog } from '../update';

/** A notice has said why cards were `refused`. They are `unloaded` if a file or the solver did not come. */
export type Opening = 'opened' | 'refused' | 'unloaded';

/** Leaves the game that the link named on the table, and says why. */
function refuse(app: App, game: Game | undefined, fault: OpenFault): Opening {
  // House rules with no game in hand would begin a search, whose deal would put the message away.
  if (game) chooseGame(app, attemptInHand(app.store.getState().progress, game) ? game : GAMES[game.id]);
  notify(app, { code: 'bad-link', fault });
  return 'refused';
}

/** `game` is given where the source decides it. */
type Found = Deal & { readonly game?: Game };

const shipped = (source: Source, { run, par, ...facts }: Challenge): Result<Found, never> =>
  ok({ ...facts, source, start: run, winnable: true, par: { moves: par, proved: true } });

/** The cards of a source, or why there are none. Null if a file that they need could not be loaded. */
async function dealOf(app: App, game: Game, source: Source): Promise<Result<Found, OpenFault> | null> {
  const { date, link } = wayOf({ source });
  if (date && date > latestDate(app.platform.now())) return fail({ code: 'not-begun', date });
  const dealt = (deck: Deck, facts: Partial<Deal> = {}): Result<Deal, never> =>
    ok({ source, start: runOn(deal(game.rules, deck)), ...facts });
  async function puzzle(strength: Strength, seed: string): Promise<Result<Deal, never> | null> {
    const position = await app.solver.ask('puzzle', { strength, seed });
    return position && ok({ source, start: runOn(position), winnable: true });
  }

  switch (source.kind) {
    case 'deal':
    case 'danger':
      return dealt(numberedDeck(source.deal));
    case 'daily': {
      const daily = await orReport(app, import('../../challenges/daily'), link(game));
      return daily && dealt(numberedDeck(daily.dailyDeal(game.id, source.date)), { winnable: true });
    }
    case 'easy': {
      const daily = await orReport(app, import('../../challenges/daily'), link(game));
      if (!daily) return null;
      const number = daily.easyDeal(source.date);
      if (number === null) return dealOf(app, game, { ...source, kind: 'daily' });
      return dealt(numberedDeck(number), { winnable: true, level: 'easy' });
    }
    case 'goal': {
      const goals = await orReport(app, import('../../challenges/dailyGoal'), link(game));
      return goals && shipped(source, goals.dailyGoal(source.date));
    }
    case 'stage': {
      const stages = await orReport(app, import('../../challenges/stages'), link(game));
      if (!stages) return null;
      const challenge = stages.stageOf(source.stage);
      return shipped({ ...source, endgame: isEndgame(challenge.run.position) }, challenge);
    }
    case 'puzzle':
      return puzzle(DAILY_STRENGTH, source.date);
    case 'practice':
      return puzzle(source.strength, String(source.number));
    case 'drill': {
      const read = parsePosition(source.position, game.rules);
      return read.ok ? ok({ source, start: runOn(read.value), winnable: true }) : read;
    }
    case 'challenge': {
      const plain = await dealOf(app, game, source.cards);
      if (!plain?.ok) return plain;
      const { source: cards, start } = plain.value;
      return ok({ source: { ...source, cards: cards as Cards }, start: { ...start, goal: source.goal } });
    }
    case 'deck': {
      const deck = parseDeck(source.deck);
      if (deck) return dealt(deck);
      const asTyped = formatLink(game, { ...source, deck: encodeURIComponent(source.deck) });
      const reader = await orReport(app, import('../../notation/deck/read'), asTyped);
      const read = reader && reader.readDeck(source.deck, boardOf(game.rules));
      if (!read?.ok) return read && fail({ code: 'bad-deck', fault: read.error });
      return dealt(read.value.deck, { source: { kind: 'deck', deck: formatDeck(read.value.deck) } });
    }
    case 'position': {
      const read = parsePosition(source.position, game.rules);
      if (!read.ok) return read;
      return ok({
        source: { kind: 'position', position: formatPosition(read.value) },
        start: runOn(read.value),
      });
    }
  }
}

/** Resumes an unfinished attempt on these cards or, if there is none or `afresh`, begins one. No other is touched. */
export async function openSource(
  app: App,
  game: Game,
  source: Source,
  { afresh = false } = {},
): Promise<Opening> {
  const progress = (): Progress => app.store.getState().progress;
  if (!afresh && !wayOf({ source }).ordinary && openSaved(app, resumableSource(progress(), game, source)))
    return 'opened';
  const cards = await dealOf(app, game, source);
  if (!cards) return 'unloaded';
  if (!cards.ok) return refuse(app, game, cards.error);
  const played = cards.value.game ?? game;
  if (afresh || !openSaved(app, resumableDeal(progress(), played, cards.value)))
    openAttempt(app, beginAttempt(newId(app.platform), played, cards.value));
  return 'opened';
}

export function openDaily(app: App, thing: Daily, date: string): Promise<Opening> {
  const { game, source } = dailySource(thing, date);
  return openSource(app, game, source);
}

/** From the map or the stage before. Coming to a place where nothing is won yet, the player arrives first. */
export async function openStage(app: App, stage: number): Promise<void> {
  const place = placeOf(stage);
  const { attempt, progress } = app.store.getState();
  const isNew = wayOf(attempt).place !== place && winsAt(place, stageStars(progress)) === 0;
  await openSource(app, GAMES[DEFAULT_GAME], { kind: 'stage', stage });
  const opened = app.store.getState().attempt;
  if (isNew && wayOf(opened).stage === stage && !opened.started) openDialog(app, 'arrival');
}

/** The cards of a link, if it names any. */
export async function openLink(app: App, { game, source, level, today, fault }: Link): Promise<Opening> {
  if (fault) return refuse(app, game, fault);
  if (today && today.ask !== 'all')
    return openDaily(
      app,
      today.ask === 'deal' ? DEFAULT_GAME : today.ask,
      today.date ?? app.platform.today(),
    );
  if (!game) return 'opened';
  if (source) return openSource(app, game, source);
  if (level === undefined) chooseGame(app, game);
  else if (!isLevel(level)) return refuse(app, game, { code: 'bad-level', token: level });
  else if (!hasChoices(game.rules)) return refuse(app, game, { code: 'no-levels' });
  else dealGame(app, game, level);
  return 'opened';
}
