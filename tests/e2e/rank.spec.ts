import { easyDeal } from '../../src/challenges/daily';
import { stageOf } from '../../src/challenges/stages';
import { solveRun } from '../../src/coach/solveRun';
import { LANGUAGES } from '../../src/text/languages';
import { dealt } from '../support/positions';
import { wordsOf } from '../support/words';
import { cutOff } from './cutOff';
import { expect, lineFrom, open, openDialog, rush, settle, test } from './table';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** A past daily has the tallest panel, since it names its month. */
const DATE = ['2026-11-20', '2026-11-21', '2026-11-22'].find(easyDeal);

test.beforeEach(async ({ page }) => {
  await page.clock.setSystemTime('2026-12-25T12:00:00');
  // One star short of the first rank, which has the longest name.
  await page.addInitScript(() => {
    if (!location.host) return;
    localStorage['pyramid-solitaire:3:0:stars:gentle-1'] = '3';
    localStorage['pyramid-solitaire:3:0:stars:gentle-2'] = '2';
  });
});

test('only the emblem that is won is fetched, and the statistics open with it', async ({ page }) => {
  const fetched = new Set();
  page.on('request', (request) => fetched.add(/waterCarrier|farmer|pharaoh/.exec(request.url())?.[0]));
  const emblems = () => [...fetched].filter(Boolean);
  await open(page, '?game=relaxed&deal=7');
  expect(emblems()).toEqual([]);
  await rush(page, lineFrom(dealt('relaxed', 7)));
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('New rank: Water carrier');
  await openDialog(page, 'Stats');
  await expect(page.getByRole('dialog').getByRole('heading', { level: 3 }).first()).toHaveText(
    'Water carrier',
  );
  await expect.poll(emblems).toEqual(['waterCarrier']);
});

for (const { tag } of LANGUAGES.filter(({ tag }) => process.env.ALL_LANGUAGES || tag === 'de')) {
  test(`${tag} keeps the rank and every button in view, after a daily and a stage`, async ({ page }) => {
    const panel = page.getByRole('region', { name: wordsOf(tag)('Result') });
    for (const [query, moves, rank] of [
      [`today=easy&date=${DATE}`, lineFrom(dealt('relaxed', easyDeal(DATE))), panel.locator('[data-new]')],
      ['journey=2', solveRun(stageOf(2).run).moves, panel.getByRole('progressbar')],
    ]) {
      await page.goto(`?lang=${tag}&${query}`);
      await page.locator('button[data-zone]').first().waitFor();
      await rush(page, moves);
      await rank.waitFor();
      for (const [width, height] of [
        [320, 568],
        [568, 320],
      ]) {
        await page.setViewportSize({ width, height });
        await settle(page);
        for (const part of [rank, ...(await panel.getByRole('button').all())])
          await expect(part).toBeInViewport({ ratio: 0.99 });
        // The buttons may lie over what scrolls.
        const [line, button] = [
          await rank.boundingBox(),
          await panel.getByRole('button').first().boundingBox(),
        ];
        expect(line.y + line.height).toBeLessThanOrEqual(button.y);
        await expect.poll(() => page.evaluate(cutOff)).toEqual([]);
      }
    }
  });
}
