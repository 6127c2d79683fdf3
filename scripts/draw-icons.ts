/** Renders the PNG icons from `public/icon.svg`. */
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { CHROMIUM } from './browsers';

const rounded = readFileSync('public/icon.svg', 'utf8');
/** For icons that the system cuts to shape: a square ground, with the art inside the safe zone. */
const square = (scale: number): string =>
  rounded
    .replace(' rx="104"', '')
    .replace('id="art"', `transform="translate(256 256) scale(${scale}) translate(-256 -256)"`);

const browser = await chromium.launch(CHROMIUM);
for (const [name, size, svg] of [
  ['icon-192', 192, rounded],
  ['icon-512', 512, rounded],
  ['icon-maskable', 512, square(0.78)],
  ['apple-touch-icon', 180, square(0.95)],
] as const) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0;display:grid">${svg}`);
  await page.screenshot({ path: `public/${name}.png`, omitBackground: true });
}
await browser.close();
