import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { STAGES, stagesOf } from '../../src/challenges/journey';
import { stageOf } from '../../src/challenges/stages';
import TABLE from '../../src/challenges/stages.json';
import { LAST_STAGE } from '../../src/notation/link';
import { outcomeNow } from '../../src/progress/attempt';
import { askHint, makeMove } from '../../src/store/game/moves';
import { hintedMove } from '../../src/store/state';
import { directSolver, openApp, settled } from '../support/app';
import { provedPar } from '../support/challengeChecks';

/** The table is pinned, so one stage of each place stands for it. `npm run test:deals` proves them all. */
const PROVED = STAGES.filter((stage) => import.meta.env.MODE === 'all-deals' || stage % 10 === 3);

test.each(PROVED)('stage %i is met in its par and in no fewer moves, and its hints win it', async (stage) => {
  const { run, par } = stageOf(stage);
  expect(provedPar(run)).toBe(par);

  const app = await openApp(`?journey=${stage}`, { solver: directSolver });
  for (let hints = 0; hints < 300 && outcomeNow(app.attempt()) === 'playing'; hints++) {
    askHint(app);
    await settled();
    makeMove(app, hintedMove(app.state()));
  }
  expect(app.state().progress.stars).toEqual({ [`journey-${stage}`]: 1 });
});

test('stages keep their numbers, cards and goals for good', () => {
  expect([TABLE.length, STAGES.length]).toEqual([LAST_STAGE, LAST_STAGE]);
  expect(createHash('sha256').update(JSON.stringify(TABLE)).digest('hex')).toBe(
    '67d67a1185e10f7b39680f02f7db3ec77b9ee5c8de0330cdd6044b2c781584db',
  );
});

test('each place asks for what its idea is about', () => {
  const all = (place, read) => [...new Set(stagesOf(place).map(stageOf).map(read))];
  const kind = ({ run }) => run.goal?.kind;
  expect(all('saqqara', ({ run }) => run.position.redealsLeft)).toEqual([0]);
  expect(['faiyum', 'amarna', 'dendera'].map((place) => all(place, kind))).toEqual([
    ['moves'],
    ['rank'],
    ['score'],
  ]);
  expect(all('karnak', ({ run }) => run.ahead.length + 1)).toEqual([2, 3]);
  expect(all('philae', ({ game }) => game.id)).toEqual([
    'unlimited',
    'strict',
    'triangle',
    'kingtut',
    'apophis',
    'cheops',
    'giza',
  ]);
});
