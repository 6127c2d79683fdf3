import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** What the oldest browsers lack, the build cannot rewrite, and a layout would miss. Scripts are ESLint's. */
const TOO_NEW =
  /:has\(|color-mix\(|light-dark\(|@container|\dcq[whib]|\d[dsl]v[wh]|subgrid|^\s*translate: -50%/;

test('no style leans on what the oldest browsers lack', () => {
  const sheets = readdirSync('src', { recursive: true }).filter((name) => name.endsWith('.css'));
  const faults = sheets.flatMap((name) =>
    readFileSync(`src/${name}`, 'utf8')
      .split('\n')
      .filter((line) => TOO_NEW.test(line))
      .map((line) => `${name}: ${line.trim()}`),
  );
  expect(sheets).toContain('ui/theme.css');
  expect(faults).toEqual([]);
});
