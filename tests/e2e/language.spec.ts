import { LANGUAGES } from '../../src/text/languages';
import { wordsOf } from '../support/words';
import { button, expect, figure, hold, open, openDialog, test } from './table';

async function expectLanguage(page, tag) {
  const t = wordsOf(tag);
  await expect(page.locator('html')).toHaveAttribute('lang', tag);
  await expect(page).toHaveTitle(t('Pyramid Solitaire'));
  await expect(page.getByRole('button', { name: t('Undo'), exact: true })).toBeAttached();
}

const weekStart = async (page) => {
  await openDialog(page, 'Today');
  await button(page, 'Calendar').click();
  return page
    .getByRole('dialog')
    .getByText(/^(Sun|Mon)$/)
    .first()
    .textContent();
};

test.describe('in an American browser', () => {
  test.use({ locale: 'en-US' });
  test('the week starts on Sunday', async ({ page }) => {
    await open(page);
    expect(await weekStart(page)).toBe('Sun');
  });
});

test.describe('in a Korean browser', () => {
  test.use({ locale: 'ko-KR' });
  test('the game is in English, with its week', async ({ page }) => {
    await open(page);
    await expectLanguage(page, 'en');
    expect(await weekStart(page)).toBe('Mon');
  });
});

for (const { tag, name } of LANGUAGES.slice(1, 2)) {
  test.describe(`in a browser set to ${tag}`, () => {
    test.use({ locale: tag });

    test('no English is drawn while the language is on its way', async ({ page }) => {
      const release = await hold(page, '**/language.*');
      await page.clock.install();
      await page.clock.pauseAt(Date.now() + 60_000);
      await Promise.all([page.waitForRequest('**/language.*'), page.goto('./', { waitUntil: 'commit' })]);
      await page.clock.runFor(3000);
      expect(await page.locator('body').innerText()).toBe('');
      await page.clock.runFor(2000);
      await expectLanguage(page, 'en');
      release();
      await expectLanguage(page, tag);
    });

    test('a link for English, or for a language that is lacking, gives English', async ({ page }) => {
      for (const asked of ['en', 'ko', '%3Cb%3E']) {
        await open(page, `?lang=${asked}`);
        await expectLanguage(page, 'en');
      }
      await page.goto('?game=strict');
      await expectLanguage(page, tag);
    });
  });

  test('a link’s language holds for its tab, and the setting for all', async ({ page, context }) => {
    const t = wordsOf(tag);
    await page.goto(`?game=relaxed&deal=7&lang=${tag}`);
    await expectLanguage(page, tag);
    await page.keyboard.press('n');
    await page.keyboard.press('Space');
    await page.reload();
    await expectLanguage(page, tag);
    await expect(figure(page, t('Moves'))).toHaveText('1');

    const other = await context.newPage();
    await open(other);
    await openDialog(other, 'Settings');
    await other.getByLabel('Language').selectOption(name);
    await expect(other.getByRole('dialog', { name: t('Settings') })).toBeVisible();
    await other.reload();
    await expectLanguage(other, tag);

    await button(page, t('Settings')).click();
    await page.getByLabel(t('Language')).selectOption('English');
    await expect(other.locator('html')).toHaveAttribute('lang', 'en');
    await page.reload();
    await expectLanguage(page, 'en');
  });
}
