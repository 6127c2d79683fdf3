import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RANKS } from '../../src/engine/cards';
import { GAMES, withHouseRules } from '../../src/engine/games';
import { TURN, legalMoves, play } from '../../src/engine/moves';
import { deal } from '../../src/engine/position';
import { numberedDeck } from '../../src/engine/shuffle';
import { formatPosition } from '../../src/notation/position';
import { blanksOf, emptyDraft } from '../../src/editor/draft';
import {
  changeGame,
  clear,
  closeUp,
  erase,
  fill,
  fillRest,
  giveSuit,
  insert,
  resizeWaste,
  reverseStock,
} from '../../src/editor/edit';
import { afterMove, checkDraft, unpairedRanks, withSetup } from '../../src/editor/position';
import { formatSolveLink, parseSolveLink, paste, restoreDraft, storedDraft } from '../../src/editor/text';
import { ALL_GAMES, dealt, randomGame } from '../support/positions';

const deck = numberedDeck(7);
const ranks = deck.map((card) => card[0]);
const typed = (cells, draft = emptyDraft(GAMES.relaxed)) =>
  cells.reduce((now, cell) => fill(now, cell), draft);
const at = (draft, cursor) => ({ ...draft, cursor });
const ranksOf = (position) => formatPosition(position).replace(/[cdhs]/g, '');

describe('entry', () => {
  test.each(ALL_GAMES.map((game) => [game.id, game]))('52 ranks are the deal of %s', (_, game) => {
    const draft = typed(ranks, emptyDraft(game));
    expect(ranksOf(checkDraft(draft).value.position)).toBe(ranksOf(deal(game.rules, deck)));
    expect(fill(draft, 'K')).toBe(draft);
  });

  test('Microsoft’s rules keep the cards and empty the waste', () => {
    const { position } = checkDraft(changeGame(typed(deck), GAMES.relaxed, true)).value;
    expect(position).toEqual(deal(GAMES.relaxed.rules, deck, { emptyWaste: true }));
  });

  test('a fifth card of a rank is marked with the other four', () => {
    expect(checkDraft(typed([...'77K777'])).error).toEqual({
      code: 'too-many',
      rank: '7',
      places: [0, 1, 3, 4, 5],
    });
  });

  test('a skipped card is inserted, and one entered twice is deleted', () => {
    expect(fill(insert(at(typed(ranks.toSpliced(5, 1)), 5)), ranks[5]).cells).toEqual(ranks);
    const doubled = typed(ranks.toSpliced(5, 0, ranks[5]));
    expect(fill(closeUp(at(doubled, 5)), ranks[51]).cells).toEqual(ranks);
  });

  test('a card that has gone takes its covers with it, and the cursor passes over them', () => {
    const draft = typed([...ranks.slice(0, 15), 'gone', ...ranks.slice(16, 21)]);
    expect([draft.cells[21], draft.cells[22], draft.cursor]).toEqual(['gone', 'gone', 23]);
    expect(checkDraft(fillRest(typed(ranks.slice(23, 28), draft), 'gone')).ok).toBe(true);
  });

  test('a card left on one that has gone is marked', () => {
    const draft = fill(at(fill(at(typed(deck), 15), 'gone'), 21), deck[21]);
    expect(checkDraft(draft).error).toEqual({ code: 'covers-gone', places: [21] });
  });

  test('a card gone with no partner is noticed', () => {
    expect(unpairedRanks(checkDraft(fill(at(typed(deck), 21), 'gone')).value)).toEqual(['Q']);
    expect(unpairedRanks(checkDraft(typed(deck)).value)).toEqual([]);
  });

  test('an unseen card is asked for when it turns up, and the position is exact once all have', () => {
    let draft = fillRest(typed(deck.slice(0, 30)), 'unseen');
    for (let place = 30; place < 52; place++) {
      expect(checkDraft(draft).value.unseen).toHaveLength(52 - place);
      draft = afterMove(draft, checkDraft(draft).value, TURN);
      expect([draft.cursor, blanksOf(draft)]).toEqual([place, [place]]);
      draft = fill(draft, deck[place]);
    }
    const turned = Array(22).fill(TURN).reduce(play, dealt('relaxed', 7));
    expect(formatPosition(checkDraft(draft).value.position)).toBe(formatPosition(turned));
  });

  test('cards removed on the screen are not among those that the unseen may be', () => {
    const draft = fillRest(typed(ranks.slice(0, 30)), 'unseen');
    const entered = checkDraft(draft).value;
    const pair = legalMoves(entered.position).find((move) =>
      move.cards?.every((card) => entered.position.board.includes(card)),
    );
    const { pool } = checkDraft(afterMove(draft, entered, pair)).value;
    expect(pool.map((card) => card[0]).sort()).toEqual(ranks.slice(30).sort());
  });

  test('any edits leave 52 places, and a draft that comes back whole from storage', () => {
    const edit = fc.oneof(
      fc.constantFrom(...RANKS, 'gone', 'unseen').map((cell) => (draft) => fill(draft, cell)),
      fc.nat(51).map((cursor) => (draft) => at(draft, cursor)),
      fc.constantFrom(...ALL_GAMES).map((game) => (draft) => changeGame(draft, game, false)),
      fc
        .constantFrom(1, -1)
        .map((by) => (draft) => (draft.wasteSizes.length ? resizeWaste(draft, 0, by) : draft)),
      fc.constantFrom(
        erase,
        insert,
        closeUp,
        clear,
        (draft) => reverseStock(draft),
        (draft) => giveSuit(draft, 3, 'h'),
        (draft) => fillRest(draft, 'unseen'),
      ),
    );
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 30 }), (edits) => {
        const draft = edits.reduce((now, each) => each(now), typed(ranks.slice(0, 45)));
        expect(draft.cells).toHaveLength(52);
        checkDraft(draft);
        expect(at(restoreDraft(JSON.parse(JSON.stringify(storedDraft(draft)))), draft.cursor)).toEqual(draft);
      }),
      { seed: 13, numRuns: 150 },
    );
  });
});

describe('text', () => {
  const empty = emptyDraft(GAMES.relaxed);

  test('a faulty paste fills what it can', () => {
    const { draft, fault } = paste(empty, deck.with(9, 'zz').join(' '));
    expect([draft.cells, draft.cursor, fault.code]).toEqual([deck.with(9, null), 9, 'stray']);
  });

  test.each(['??', '?'])('%s in a pasted stock is a card not yet seen', (mark) => {
    for (const cards of [deck, ranks]) {
      const { draft, fault } = paste(empty, [...cards].fill(mark, 40).join(' '));
      expect([draft.cells, fault]).toEqual([[...cards].fill('unseen', 40), undefined]);
    }
  });

  test('pasted ranks stay ranks', () => {
    expect(paste(empty, ranks.join('')).draft.cells).toEqual(ranks);
  });

  test.each(ALL_GAMES.map((game) => [game.id, game]))(
    'a half-played game of %s can be pasted and linked',
    (id, game) => {
      const position = randomGame(dealt(id, 3), 1, 9).positions.at(-1);
      const link = `[see](https://example.org/${formatSolveLink(game, position, null, true)})`;
      for (const { draft } of [paste(emptyDraft(game), formatPosition(position, ' ')), paste(empty, link)])
        expect(formatPosition(checkDraft(draft).value.position)).toBe(formatPosition(position));
    },
  );

  test('a link carries house rules and the goal, and no suit that was not given', () => {
    const game = withHouseRules('relaxed', { redeals: 1 }).value;
    const goal = { kind: 'rank', rank: 'A', target: 3 };
    const start = deal(game.rules, deck);
    expect(parseSolveLink(formatSolveLink(game, start, goal, false)).value).toEqual({
      ...withSetup(emptyDraft(game), start, (card) => card[0]),
      goal,
    });
  });

  test.each([
    null,
    7,
    {},
    { ...storedDraft(empty), game: 'golf' },
    { ...storedDraft(empty), wasteSizes: [] },
  ])('damaged draft %# is not restored', (stored) => expect(restoreDraft(stored)).toBeNull());
});
