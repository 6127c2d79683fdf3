import { describe, expect, test } from 'vitest';
import { unseenCards, verdictOf } from '../../src/coach/luck';
import { costOf, reasonFor } from '../../src/coach/reasons/reason';
import { review } from '../../src/coach/review';
import { warningFor } from '../../src/coach/warning';
import { GAMES, withHouseRules } from '../../src/engine/games';
import { legalMoves, play, REDEAL, TURN } from '../../src/engine/moves';
import { isWon } from '../../src/engine/outcome';
import { deal } from '../../src/engine/position';
import { numberedDeck, seeded, shuffled } from '../../src/engine/shuffle';
import { parseMove } from '../../src/notation/moves';
import { NEXT_BOARD, advance, canPlay, outcomeOfRun, runOn } from '../../src/play/run';
import { solve } from '../../src/solver/solve';
import { checkReason } from '../support/checkReason';
import { checkLosses } from '../support/coachChecks';
import { playAsPerson } from '../support/person';
import { dealsThatAre, dealt, position, randomGame, words } from '../support/positions';
import { fewestMoves, smallRun } from '../support/smallRuns';
import { describeLuck } from '../../src/text/luck';
import { describeCost, describeReason, describeWarning } from '../../src/text/reasons';

/** The 6 of spades lies on the 7 of clubs, and the 7 of hearts is the only other. */
const TRAP = position('relaxed', { board: '7c 6s .', stock: '7h', waste: '6d', redealsLeft: 1 });

describe('a reason', () => {
  test('names the last partner that was spent, and where the other lies', () => {
    const move = parseMove('7h+6d');
    expect(describeCost(costOf(runOn(TRAP), move), move)).toBe(
      'The 6 of spades needs that 7. The 6 covers its only other partner.',
    );
    expect(describeWarning(warningFor(runOn(TRAP), move))).toBe('Careful! The 6 of spades needs that 7.');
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
      'The 2 of clubs can never be paired: its last partner covers it.',
    ],
    ['cheops', { stock: '9h 9d', waste: '2c 3d' }, /^The 2 of clubs has no partner left outside the waste/],
    ['cheops', { stock: '2c 2d 3s 9h 9d Th' }, /^The cards from 2 to 3 can only pair with each other/],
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
    expect(() => checkLosses(rules, 3)).not.toThrow();
  });

  test('names the card in the way where there is only one, and keeps a count apart from a rank', () => {
    const blocked = { kind: 'blocked', card: '8h', kept: ['5c', '5h'], by: ['8d', 'Js'], usedUp: [] };
    expect(describeReason(blocked)).toBe(
      'The 8 of hearts can never be paired: other cards always block its partners.',
    );
    expect(describeReason({ ...blocked, by: ['Js', 'Js'] })).toBe(
      'The 8 of hearts can never reach a partner: the jack of spades is in the way.',
    );
    expect(describeReason({ ...blocked, by: ['Js', 'Js'], usedUp: ['5d'] })).toBe(
      'The 8 of hearts can never be paired: its partners are blocked or used up first.',
    );
    const goal = { kind: 'rank', rank: '2', target: 7 };
    expect(describeReason({ kind: 'too-few', goal, most: 6, cause: null })).toMatch(/needs 7 more 2s/);
  });

  test.each([
    { kind: 'stranded', card: 'Qd', under: ['Ac'], over: ['Ah'], spent: 'Ad' },
    { kind: 'blocked', card: 'Qd', kept: ['Ad'], by: ['Jd'], usedUp: [] },
    { kind: 'blocked', card: 'Qd', kept: ['Ad', 'Ac'], by: ['Jd', 'Js'], usedUp: ['Ah', 'As'] },
    { kind: 'deadlock', cards: ['Qd', 'Jd', 'Qh'], partners: [] },
    { kind: 'tangle', ranks: ['A', '2', 'J', 'Q'], cards: [] },
    { kind: 'unreachable', card: 'Qd', partners: [] },
    { kind: 'early', card: 'Qd', partner: 'Ad' },
  ])('of the kind $kind takes at most 100 letters, even with long names', (reason) => {
    expect(describeCost(reason, TURN).length).toBeLessThanOrEqual(100);
  });

  test('does not call going on to the next board a move', () => {
    const cause = { kind: 'stranded', card: '2c', under: [], over: [] };
    const reason = { kind: 'too-few', goal: { kind: 'rank', rank: '2', target: 4 }, most: 3, cause };
    expect([cause, null].map((each) => describeCost({ ...reason, cause: each }, NEXT_BOARD))).toEqual([
      'On the next board, the 2 of clubs has no partner left.',
      'After that, the goal needs 4 more 2s, and the most to be had is 3.',
    ]);
  });

  test('that is untrue fails the independent check', () => {
    const reason = costOf(runOn(TRAP), parseMove('7h+6d'));
    expect(() => checkReason(TRAP, parseMove('7h+6d'), reason)).not.toThrow();
    expect(() => checkReason(TRAP, TURN, reason)).toThrow();
    expect(() => checkReason(TRAP, TURN, { kind: 'unreachable', card: '6s' })).toThrow();
  });
});

describe('the review', () => {
  test('finds the move between a winnable and a lost position, and a better line that wins', () => {
    const random = seeded('review');
    const findings = dealsThatAre('winnable', 'relaxed', 10).map((number) => {
      const start = dealt('relaxed', number);
      const { won, moves } = playAsPerson(start, random);
      const finding = review({ start: runOn(start), moves });
      expect(finding.kind).toBe(won ? 'alive' : 'move');
      if (won) return null;
      const before = moves.slice(0, finding.index).reduce(play, start);
      expect(solve(play(before, moves[finding.index])).verdict).toBe('unwinnable');
      expect(isWon(finding.remedy.line.reduce(play, before))).toBe(true);
      expect(finding.remedy.move).toEqual(finding.luck.otherMove);
      return finding;
    });
    expect(findings.filter(Boolean).length).toBeGreaterThan(3);
  });

  test('blames no move in a deal that could never be won', () => {
    const start = dealt('relaxed', dealsThatAre('unwinnable', 'relaxed', 1)[0]);
    expect(review({ start: runOn(start), moves: [TURN] }).kind).toBe('never');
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

  const luckOf = (start, move, pilesOpen = false) =>
    review({ start: runOn(start), moves: [parseMove(move)], pilesOpen }).luck;

  const reviewOf = (start, moves) => review({ start: runOn(start), moves: words(moves).map(parseMove) });

  test.each(['7h 2c Jc 3c', '7h 2c Jc 3c Tc 4c 9c'])(
    'a move that loses in every order of %s was avoidable',
    (stock) => {
      const luck = luckOf({ ...TRAP, stock: words(stock) }, '7h+6d');
      expect(luck).toMatchObject({ avoidable: true, played: 0, other: luck.orders });
      expect(describeLuck(luck)).toBe('This was avoidable.');
    },
  );

  test('a visible cause was avoidable, however seldom the other move wins', () => {
    const { rules } = withHouseRules('relaxed', { stock: 'closed', redeals: 0 }).value;
    const { index, reason, luck, habit } = reviewOf(
      deal(rules, numberedDeck(592)),
      'turn turn turn turn 5h+8h 3s+Ts turn turn turn 6d+7h 6c+7c Kc turn 2h+Jh 2d+Jd turn Ah+Qd',
    );
    expect([index, reason.kind, luck.verdict, habit]).toEqual([16, 'stranded', 'avoidable', 'lastPartner']);
  });

  test('a move that wins more often than the one that happened to win was the better bet', () => {
    const { index, luck, habit } = reviewOf(dealt('kingtut', 1), 'Ks 4h+9h Ad+Qd Ts+3d 8s+5s 4d+9d');
    expect([index, luck.avoidable, habit]).toEqual([5, false, null]);
    expect(describeLuck(luck)).toBe('Bad luck: your move was the better bet, 55% against 15%.');
  });

  test.each([
    // The orders in which both moves win, only the one played, and only the other, of 100.
    [40, 0, 30, 'avoidable'],
    [40, 0, 17, 'unclear'],
    [40, 0, 13, 'unclear'],
    [40, 0, 5, 'unlucky'],
    [10, 30, 35, 'unclear'],
    [10, 35, 30, 'unlucky'],
    [10, 40, 5, 'betterBet'],
    [0, 0, 8, 'avoidable'],
    [0, 0, 1, 'unclear'],
    [1, 0, 5, 'unclear'],
  ])('a sample of %i, %i and %i is called %s', (both, mine, its, verdict) => {
    const orders = Array.from({ length: 100 }, (_, at) => at);
    const played = orders.map((at) => at < both + mine);
    const other = orders.map((at) => at >= mine && at < mine + both + its);
    expect(verdictOf(played, [other], false)).toBe(verdict);
    expect(verdictOf(played, [other], true)).not.toBe('unclear');
    expect(describeLuck({ verdict, orders: 100, played: 0, other: 0 }) === null).toBe(verdict === 'unclear');
  });

  test('a guess between two like moves could not have been known, unless the stock could be seen', () => {
    // The 7 frees the 2 or the 3, and the other 7 comes last. Only one of their partners comes in time.
    const guess = position('unlimited', {
      board: 'Kc 4c 5c 2c . 3c 6c . . 6d',
      stock: 'Jc 9c 7d Tc 8c',
      waste: '7h',
      redealsLeft: 0,
    });
    expect(luckOf(guess, '7h+6d')).toMatchObject({ verdict: 'unlucky', avoidable: false });
    expect(luckOf(guess, '7h+6d', true)).toMatchObject({ avoidable: true, orders: 1 });
  });
});

test('the review of a challenge blames the move that lost its goal, for a true reason', () => {
  const kinds = new Set();
  for (let seed = 0; seed < 120; seed++) {
    const random = seeded(`goal ${seed}`);
    const [runs, moves] = [[smallRun(seed)], []];
    while (outcomeOfRun(runs[0]) === 'playing' && moves.length < 30) {
      const options = [...legalMoves(runs[0].position), NEXT_BOARD].filter((move) => canPlay(runs[0], move));
      moves.push(shuffled(options, random)[0]);
      runs.unshift(advance(runs[0], moves.at(-1)));
    }
    const { kind, run, move, reason, remedy } = review({ start: runs.at(-1), moves });
    if (kind !== 'move') continue;
    const after = advance(run, move);
    const withTarget = (target) => ({ ...after, goal: { ...after.goal, target } });
    expect(fewestMoves(after)).toBeNull();
    expect(outcomeOfRun(remedy.line.reduce(advance, run))).toBe('won');
    if (reason.kind === 'too-slow') expect(reason.fewest).toBe(fewestMoves(withTarget(99)));
    else if (reason.kind !== 'too-few') checkReason(run.position, move, reason);
    else
      expect([0, 1].map((more) => fewestMoves(withTarget(reason.most + more)) !== null)).toEqual([
        true,
        false,
      ]);
    if (reason.cause && move.kind !== 'next') checkReason(run.position, move, reason.cause);
    kinds.add(reason.cause ? 'cause' : reason.kind).add(move.kind);
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['too-slow', 'too-few', 'cause', 'next']));
});

test.each(['relaxed', 'strict', 'cheops', 'giza'])(
  'a warning in %s comes only before a move that loses, whatever the order of the stock',
  (id) => {
    let warnings = 0;
    for (let number = 1; number <= 3; number++) {
      for (const now of randomGame(dealt(id, number), number).positions) {
        const stock = [...now.stock.slice(0, 1), ...now.stock.slice(1).reverse()];
        for (const move of legalMoves(now)) {
          const warning = warningFor(runOn(now), move);
          expect(warningFor(runOn({ ...now, stock }), move)?.kind).toBe(warning?.kind);
          if (!warning) continue;
          warnings++;
          checkReason(now, move, warning);
          expect(solve(play(now, move)).verdict).toBe('unwinnable');
        }
      }
    }
    expect(warnings).toBeGreaterThan(0);
  },
);
