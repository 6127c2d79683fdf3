import { PNG } from 'pngjs';
import { TABLES } from '../../src/progress/records/settings';
import { expect, open, settle, test } from './table';

const SIZES = [
  [320, 568],
  [390, 760],
  [568, 320],
  [1280, 720],
];

function luminance(colour) {
  const [red, green, blue] = [...colour]
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Runs in the page: the words of the header and the piles, which it hides, leaving their shadows. */
function hideWords() {
  const words = [];
  for (const element of document.querySelectorAll('header *, section *')) {
    if (element.closest('svg, [data-card]')) continue;
    for (const node of element.childNodes) {
      if (node.nodeType !== Node.TEXT_NODE || !/\p{L}/u.test(node.data)) continue;
      const range = new Range();
      range.selectNode(node);
      const box = range.getBoundingClientRect().toJSON();
      if (box.width === 0 || element.offsetWidth < 2) continue;
      words.push({ text: node.data, box, colour: getComputedStyle(element).color.match(/\d+/g) });
      element.style.webkitTextFillColor = 'transparent';
    }
  }
  return words;
}

/** Against the brightest of the ground, leaving out a twentieth for stars and the cloth's grain. */
function contrastOf({ box, colour }, { data, width }) {
  const ground = [];
  for (let y = Math.ceil(box.top); y < box.bottom - 1; y++)
    for (let x = Math.ceil(box.left); x < box.right - 1; x++)
      ground.push(luminance(data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)));
  ground.sort((a, b) => b - a);
  return (luminance(colour) + 0.05) / (ground[Math.floor(ground.length / 20)] + 0.05);
}

for (const table of TABLES) {
  test(`${table} is the only scene fetched, and the words on it can be read`, async ({ page }) => {
    const fetched = new Set();
    page.on('request', (request) => fetched.add(/(\w+)-[\w-]{8}\.svg$/.exec(request.url())?.[1]));
    await page.addInitScript((value) => {
      localStorage['pyramid-solitaire:3:0:setting:table'] = JSON.stringify({ value, at: 1 });
    }, table);
    const scene = page.waitForResponse(new RegExp(`/${table}-.*\\.svg$`));
    await open(page, '?game=relaxed&deal=7');
    await (await scene).finished();

    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      await settle(page);
      const words = await page.evaluate(hideWords);
      const picture = PNG.sync.read(await page.screenshot());
      expect(words.map(({ text }) => text)).toEqual(expect.arrayContaining(['Moves', 'Stock', 'Waste']));
      for (const word of words)
        expect.soft(contrastOf(word, picture), `${word.text} at ${width}×${height}`).toBeGreaterThan(4.5);
    }
    expect(TABLES.filter((each) => fetched.has(each))).toEqual([table]);
  });
}
