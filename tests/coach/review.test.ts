import { describe, expect, test } from 'vitest';
import { judgeLuck, unseenCards } from '../../src/coach/luck';
import { costOf, reasonFor } from '../../src/coach/reasons/reason';
import { review } from '../../src/coach/review';
import { GAMES, withHouseRules } from '../../src/engine/games';
import { play, REDEAL, TURN } from '../../src/engine/moves';
import { isWon } from '../../src/engine/outcome';
import { seeded } from '../../src/engine/shuffle';
import { parseMove } from '../../src/notation/moves';
import { solve } from '../../src/solver/solve';
import { checkReason } from '../support/checkReason';
import { checkLosses } from '../support/coachChecks';
import { playAsPerson } from '../support/person';
import { dealsThatAre, dealt, position } from '../support/positions';
import { describeCost, describeReason } from '../../src/text/reasons';

/** The 6 of spades lies on the 7 of clubs, and the 7 of hearts is the only other. */
const TRAP = position('relaxed', { board: '7c 6s .', stock: '7h', waste: '6d', redealsLeft: 1 });

describe('a reason', () => {
  test('names the last partner that was spent, and where the other lies', () => {
    const move = parseMove('7h+6d');
    expect(describeCost(costOf(TRAP, move), move)).toBe(
      'That 7 was the last one that could take the 6 of spades; the remaining 7 lies under it.',
    );
  });

  test.each([
    [
      'relaxed',
      { board: '7c 6s 6d', stock: '7h 6h' },
      'Two 6s need a partner each, and only one 7 can ever reach them.',
    ],
    [
      'cheops',
      { board: '2c 3d 4s', stock: '9h 9d Th' },
      'The 2 of clubs can meet no partner: the remaining 3 lies over it.',
    ],
    ['cheops', { stock: '9h 9d', waste: '2c 3d' }, /^The 2 of clubs has no partner left outside the waste/],
    ['cheops', { stock: '2c 2d 3s 9h 9d Th' }, /^An odd number of cards from 2 to 3 is left/],
  ])('is given for a lost position of %s: %o', (id, cards, sentence) => {
    const lost = position(id, cards);
    expect(solve(lost).verdict).toBe('unwinnable');
    expect(describeReason(reasonFor(lost))).toMatch(sentence);
  });

  test.each([
    ...['relaxed', 'unlimited', 'strict', 'triangle', 'cheops', 'giza', 'kingtut', 'apophis'].map(
      (id) => GAMES[id],
    ),
    withHouseRules('relaxed', { cover: true, redeals: 0 }).value,
  ])('passes the independent check in $id $house', ({ rules }) => {
    expect(() => checkLosses(rules, rules.goal === 'board' && !rules.cover ? 3 : 1)).not.toThrow();
  });

  test('that is untrue fails the independent check', () => {
    const reason = costOf(TRAP, parseMove('7h+6d'));
    expect(() => checkReason(TRAP, parseMove('7h+6d'), reason)).not.toThrow();
    expect(() => checkReason(TRAP, TURN, reason)).toThrow();
    expect(() => checkReason(TRAP, TURN, { kind: 'unreachable', card: '6s' })).toThrow();
  });
});

describe('the review', () => {
  test('finds the move between a winnable and a lost position, and a better line that wins', () => {
    const random = seeded('review');
    const findings = dealsThatAre('winnable', 'relaxed', 6).map((number) => {
      const start = dealt('relaxed', number);
      const { won, moves } = playAsPerson(start, random);
      const finding = review({ start, moves });
      expect(finding.kind).toBe(won ? 'alive' : 'move');
      if (won) return null;
      const before = moves.slice(0, finding.index).reduce(play, start);
      expect(solve(play(before, moves[finding.index])).verdict).toBe('unwinnable');
      expect(isWon(finding.better.reduce(play, before))).toBe(true);
      return finding;
    });
    expect(findings.filter(Boolean).length).toBeGreaterThan(1);
  });

  test('blames no move in a deal that could never be won', () => {
    const start = dealt('relaxed', dealsThatAre('unwinnable', 'relaxed', 1)[0]);
    expect(review({ start, moves: [TURN] }).kind).toBe('never');
  });
});

describe('luck', () => {
  test('counts as unseen only what has never been face up', () => {
    const [open, closed] = [dealt('relaxed', 1), dealt('unlimited', 1)];
    expect(
      [unseenCards(open, []), unseenCards(closed, []), unseenCards(open, [REDEAL])].map(
        (cards) => cards.length,
      ),
    ).toEqual([22, 24, 0]);
  });

  test('a move that loses in every order was avoidable', () => {
    const trap = { ...TRAP, stock: ['7h', '2c', 'Jc', '3c', 'Tc'] };
    expect(judgeLuck(trap, [], parseMove('7h+6d'))).toMatchObject({
      avoidable: true,
      played: 0,
      other: 100,
      unseen: 4,
    });
  });

  test('a guess between two like moves could not have been known, until the stock has been seen', () => {
    // The 7 frees the 2 or the 3, and the other 7 comes last. Only one of their partners comes in time.
    const guess = position('unlimited', {
      board: 'Kc 4c 5c 2c . 3c 6c . . 6d',
      stock: 'Jc 9c 7d Tc 8c',
      waste: '7h',
      redealsLeft: 0,
    });
    const lost = parseMove('7h+6d');
    expect(solve(guess).verdict).toBe('winnable');
    expect(solve(play(guess, lost)).verdict).toBe('unwinnable');
    expect(judgeLuck(guess, [], lost)).toMatchObject({ avoidable: false });
    expect(judgeLuck(guess, [REDEAL], lost)).toMatchObject({ avoidable: true, orders: 1 });
  });
});
