/** Wins a game in WebKitGTK. Needs the built game, WebKitWebDriver and a display (`xvfb-run` gives one). */
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { Builder, By, until } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { findProgram } from '../../scripts/browsers';

const webDriver = findProgram('WEBKIT_DRIVER_PATH', 'WebKitWebDriver');
const binary =
  process.env.MINIBROWSER_PATH ??
  readdirSync('/usr/lib')
    .flatMap((folder) =>
      ['4.1', '4.0'].map((version) => `/usr/lib/${folder}/webkit2gtk-${version}/MiniBrowser`),
    )
    .find(existsSync);

test(
  'hints from the worker win a game in WebKit, and the win survives a reload',
  { timeout: 240_000 },
  async (context) => {
    assert.ok(
      webDriver && binary,
      'Install webkit2gtk-driver, or set WEBKIT_DRIVER_PATH and MINIBROWSER_PATH.',
    );
    const port = await findFreePort('127.0.0.1');
    const server = spawn(process.execPath, ['dist-cli/main.js', '--port', '0']);
    const bridge = spawn(webDriver, [`--port=${port}`], { stdio: 'ignore' });
    context.after(() => [server, bridge].forEach((child) => child.kill()));
    const [site] = /http\S+/.exec(await once(server.stdout, 'data'));
    await waitForServer(`http://127.0.0.1:${port}`, 20_000);

    const capabilities = {
      browserName: 'MiniBrowser',
      'webkitgtk:browserOptions': { binary, args: ['--automation'] },
    };
    const driver = await new Builder()
      .usingServer(`http://127.0.0.1:${port}`)
      .withCapabilities(capabilities)
      .build();
    try {
      const won = By.xpath('//h2[.="You won"]');
      await driver.get(`${site}?game=relaxed&deal=7`);
      const hint = await driver.wait(until.elementLocated(By.xpath('//button[.="Hint"]')), 20_000);
      for (let moves = 0; (await driver.findElements(won)).length === 0; moves++) {
        assert.ok(moves < 100, 'The hints did not win.');
        await hint.click();
        const targets = await driver.wait(until.elementsLocated(By.css('[data-hint]')), 20_000);
        if (moves === 5 && process.env.SCREENSHOT)
          writeFileSync(process.env.SCREENSHOT, await driver.takeScreenshot(), 'base64');
        for (const target of targets) await target.click();
      }
      await driver.navigate().refresh();
      await driver.wait(until.elementLocated(won), 20_000);
    } finally {
      await driver.quit();
    }
  },
);
