import { expect, test } from 'vitest';
import { NO_CHALLENGE, challengeFor, goalOf, toGo, withCount } from '../../src/editor/challenge';
import { emptyDraft } from '../../src/editor/draft';
import { nextBoard } from '../../src/editor/edit';
import { afterMove, checkDraft, withSetup } from '../../src/editor/position';
import { GAMES } from '../../src/engine/games';
import { play, remove } from '../../src/engine/moves';
import { position } from '../support/positions';

const start = position('relaxed', { board: '6d Kc Kh', stock: '7s' });
const short = play(start, remove('Kc'));
const cleared = [remove('Kh'), remove('6d', '7s')].reduce(play, short);
const draftFor = (challenge) => ({ ...withSetup(emptyDraft(GAMES.relaxed, true), start), challenge });

test.each([
  ['score', cleared, 1735, 2],
  ['score', short, 2495, 1],
  ['rank', cleared, 2498, 2],
  ['rank', short, 2499, 1],
  ['boards', cleared, 2499, 2],
  ['boards', short, 2500, 1],
])('%s carries over, and only a board not cleared uses a deal (%#)', (kind, end, left, dealsLeft) => {
  const challenge = withCount(
    { ...NO_CHALLENGE, kind, rank: 'K', dealsLeft: 2 },
    { target: 2600, soFar: 100 },
  );
  const next = nextBoard(draftFor(challenge), start, end);
  expect([toGo(next.challenge), next.challenge.dealsLeft]).toEqual([left, dealsLeft]);
  expect(next).toMatchObject({ emptyWaste: true, wasteSizes: [0], redealsLeft: 2, cursor: 0 });
});

test('a board is solved for what is still wanted', () => {
  const challenge = withCount(challengeFor({ kind: 'score', target: 2500 }), { soFar: 1290 });
  expect(goalOf(challenge)).toEqual({ kind: 'score', target: 1210 });
});

test('nothing of a challenge that is met, or out of deals, is counted towards the next', () => {
  const challenge = { ...challengeFor({ kind: 'score', target: 700 }), dealsLeft: 1 };
  for (const end of [cleared, short])
    expect(nextBoard(draftFor(challenge), start, end).challenge).toEqual({ ...NO_CHALLENGE, kind: 'score' });
});

test('a move made on the screen counts towards the challenge', () => {
  const draft = draftFor(challengeFor({ kind: 'rank', rank: 'K', target: 6 }));
  expect(toGo(afterMove(draft, checkDraft(draft).value, remove('Kc')).challenge)).toBe(5);
});
