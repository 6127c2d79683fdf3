/** WebKitGTK under WebDriver, and the built game on a port of its own. */
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { Builder } from 'selenium-webdriver';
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

export async function startSession() {
  assert.ok(
    webDriver && binary,
    'Install webkit2gtk-driver, or set WEBKIT_DRIVER_PATH and MINIBROWSER_PATH.',
  );
  const port = await findFreePort('127.0.0.1');
  const server = spawn(process.execPath, ['dist-cli/main.js', '--port', '0']);
  const bridge = spawn(webDriver, [`--port=${port}`], { stdio: 'ignore' });
  const endChildren = () => [server, bridge].forEach((child) => child.kill());
  try {
    const [site] = /http\S+/.exec(await once(server.stdout, 'data'));
    await waitForServer(`http://127.0.0.1:${port}`, 20_000);
    const driver = await new Builder()
      .usingServer(`http://127.0.0.1:${port}`)
      .withCapabilities({
        browserName: 'MiniBrowser',
        'webkitgtk:browserOptions': { binary, args: ['--automation'] },
      })
      .build();
    return { driver, site, stopServer: () => server.kill(), end: () => driver.quit().finally(endChildren) };
  } catch (error) {
    endChildren();
    throw error;
  }
}
