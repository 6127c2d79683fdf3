/** Opening cards that the player has named: by a link, a date, a number, a deck or a position. */
import { isLevel } from '../../coach/levels';
import type { Deck } from '../../engine/cards';
import { GAMES, type Game } from '../../engine/games';
import { deal } from '../../engine/position';
import { fail, ok, type Result } from '../../engine/result';
import { boardOf, hasChoices } from '../../engine/rules';
import { numberedDeck } from '../../engine/shuffle';
import { formatDeck, parseDeck } from '../../notation/cards';
import { latestDate } from '../../notation/dates';
import { formatLink, type Link, type OpenFault, type Source } from '../../notation/link';
import { formatPosition, parsePosition } from '../../notation/position';
import { runOn } from '../../play/run';
import { beginAttempt, type Deal } from '../../progress/attempt';
import { latestAttempt, resumableDeal, resumableSource } from '../../progress/find';
import type { Progress } from '../../progress/progress';
import { wayOf } from '../../progress/ways';
import { orReport } from '../page/late';
import { notify } from '../page/notices';
import { chooseGame, dealGame, openAttempt, openSaved } from './open';
import type { App } from '../state';
import { newId } from '../saving/storage';

interface Options {
  /** Begin a new attempt even if these cards are in progress. */
  readonly afresh?: boolean;
}

/** Leaves the game that the link named on the table, and says why. */
function refuse(app: App, game: Game | undefined, fault: OpenFault): void {
  // House rules never played before would begin a search, whose deal would put the message away.
  if (game) chooseGame(app, latestAttempt(app.store.getState().progress, game) ? game : GAMES[game.id]);
  notify(app, { code: 'bad-link', fault });
}

/** The cards of a source, or why there are none. Null if a file that they need could not be loaded. */
async function dealOf(app: App, game: Game, source: Source): Promise<Result<Deal, OpenFault> | null> {
  const dealt = (deck: Deck, facts: Partial<Deal> = {}): Result<Deal, never> =>
    ok({ source, start: runOn(deal(game.rules, deck)), ...facts });

  switch (source.kind) {
    case 'deal':
      return dealt(numberedDeck(source.deal));
    case 'daily': {
      const { date } = source;
      if (date > latestDate(app.platform.now())) return fail({ code: 'not-begun', date });
      const daily = await orReport(app, import('../../challenges/daily'), formatLink(game, source));
      return daily && dealt(numberedDeck(daily.dailyDeal(game.id, date)), { winnable: true });
    }
    case 'deck': {
      const deck = parseDeck(source.deck);
      if (deck) return dealt(deck);
      const link = formatLink(game, { ...source, deck: encodeURIComponent(source.deck) });
      const reader = await orReport(app, import('../../notation/deck/read'), link);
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

/** Resumes an unfinished attempt on these cards, or begins one. No other attempt is touched. */
export async function openSource(
  app: App,
  game: Game,
  source: Source,
  { afresh }: Options = {},
): Promise<void> {
  const progress = (): Progress => app.store.getState().progress;
  if (!afresh && !wayOf({ source }).ordinary && openSaved(app, resumableSource(progress(), game, source)))
    return;
  const cards = await dealOf(app, game, source);
  if (!cards) return;
  if (!cards.ok) return refuse(app, game, cards.error);
  if (afresh || !openSaved(app, resumableDeal(progress(), game, cards.value)))
    openAttempt(app, beginAttempt(newId(app.platform), game, cards.value));
}

export async function openLink(app: App, { game, source, level, fault }: Link): Promise<void> {
  if (fault) return refuse(app, game, fault);
  if (!game) return;
  if (source) return openSource(app, game, source);
  if (level === undefined) return chooseGame(app, game);
  if (!isLevel(level)) return refuse(app, game, { code: 'bad-level', token: level });
  return hasChoices(game.rules) ? dealGame(app, game, level) : refuse(app, game, { code: 'no-levels' });
}
