/** Opening cards that the player has named: by a link, a date, a number, a deck or a position. */
import { isLevel } from '../../coach/levels';
import type { Deck } from '../../engine/cards';
import { GAMES, type Game } from '../../engine/games';
import { deal } from '../../engine/position';
import { boardOf, hasChoices } from '../../engine/rules';
import { numberedDeck } from '../../engine/shuffle';
import { formatDeck, parseDeck } from '../../notation/cards';
import { latestDate } from '../../notation/dates';
import { formatLink, type Link, type OpenFault, type Source } from '../../notation/link';
import { formatPosition, parsePosition } from '../../notation/position';
import { beginAttempt, type Deal } from '../../progress/attempt';
import { latestAttempt, resumableDaily, resumableDeal } from '../../progress/find';
import { withLate } from '../page/late';
import { notify } from '../page/notices';
import { chooseGame, dealGame, openAttempt, openSaved } from './open';
import type { App } from '../state';
import { newId } from '../saving/storage';

interface Options {
  /** Begin a new attempt even if these cards are in progress. */
  readonly afresh?: boolean;
}

function openDeal(app: App, game: Game, cards: Deal, { afresh }: Options): void {
  if (!afresh && openSaved(app, resumableDeal(app.store.getState().progress, game, cards))) return;
  const kind = cards.source.kind === 'daily' ? 'daily' : 'link';
  openAttempt(app, beginAttempt(newId(app.platform), game, kind, cards));
}

/** Leaves the game that the link named on the table, and says why. */
function refuse(app: App, game: Game | undefined, fault: OpenFault): void {
  // House rules never played before would begin a search, whose deal would put the message away.
  if (game) chooseGame(app, latestAttempt(app.store.getState().progress, game) ? game : GAMES[game.id]);
  notify(app, { code: 'bad-link', fault });
}

/** Resumes an unfinished attempt on these cards, or begins one. No other attempt is touched. */
export async function openSource(app: App, game: Game, source: Source, options: Options = {}): Promise<void> {
  const openDeck = (deck: Deck, facts: Partial<Deal> = {}): void =>
    openDeal(app, game, { source, start: deal(game.rules, deck), ...facts }, options);

  switch (source.kind) {
    case 'deal':
      return openDeck(numberedDeck(source.deal));
    case 'daily': {
      const { date } = source;
      if (!options.afresh && openSaved(app, resumableDaily(app.store.getState().progress, game, date)))
        return;
      if (date > latestDate(app.platform.now())) return refuse(app, game, { code: 'not-begun', date });
      const load = (): Promise<typeof import('../../challenges/daily')> => import('../../challenges/daily');
      return withLate(
        app,
        load,
        ({ dailyDeal }) => openDeck(numberedDeck(dailyDeal(game.id, date)), { winnable: true }),
        formatLink(game, source),
      );
    }
    case 'deck': {
      const deck = parseDeck(source.deck);
      if (deck) return openDeck(deck);
      return withLate(
        app,
        () => import('../../notation/deck/read'),
        ({ readDeck }) => {
          const read = readDeck(source.deck, boardOf(game.rules));
          if (!read.ok) return refuse(app, game, { code: 'bad-deck', fault: read.error });
          return openDeck(read.value.deck, { source: { kind: 'deck', deck: formatDeck(read.value.deck) } });
        },
        formatLink(game, { ...source, deck: encodeURIComponent(source.deck) }),
      );
    }
    case 'position': {
      const read = parsePosition(source.position, game.rules);
      if (!read.ok) return refuse(app, game, read.error);
      const start = read.value;
      return openDeal(
        app,
        game,
        { source: { kind: 'position', position: formatPosition(start) }, start },
        options,
      );
    }
  }
}

export async function openLink(app: App, { game, source, level, fault }: Link): Promise<void> {
  if (fault) return refuse(app, game, fault);
  if (!game) return;
  if (source) return openSource(app, game, source);
  if (level === undefined) return chooseGame(app, game);
  if (!isLevel(level)) return refuse(app, game, { code: 'bad-level', token: level });
  return hasChoices(game.rules) ? dealGame(app, game, level) : refuse(app, game, { code: 'no-levels' });
}
