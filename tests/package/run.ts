/** Installs the package elsewhere, from its packed file and from git (the last commit), and uses its command. */
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { numberedDeck } from '../../src/engine/shuffle';

const npm = (cwd, ...args) => execFileSync('npm', args, { cwd, stdio: ['ignore', 'ignore', 'inherit'] });

const SOURCES = {
  'its packed file'(folder) {
    npm('.', 'pack', '--silent', '--pack-destination', folder);
    return `./${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`;
  },
  git: () => `git+${pathToFileURL('.')}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, the command serves and solves`, async (context) => {
    const folder = mkdtempSync(join(tmpdir(), 'pyramid-'));
    context.after(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'package.json'), '{}');
    npm(folder, 'install', source(folder));
    const command = join(folder, 'node_modules/.bin/pyramid-solitaire');

    const solved = execFileSync(command, ['solve', '--json', '-'], {
      cwd: folder,
      input: numberedDeck(7).join(' '),
    });
    assert.equal(JSON.parse(solved).verdict, 'winnable');

    const server = spawn(command, ['--port', '0'], { cwd: folder });
    context.after(() => server.kill());
    const [site] = /http:\/\/127\.0\.0\.1:\d+\//.exec(await once(server.stdout, 'data'));
    const page = await (await fetch(`${site}?game=cheops`)).text();
    const script = await fetch(new URL(/src="([^"]+)"/.exec(page)[1], site));
    assert.match(script.headers.get('content-type'), /javascript/);
    assert.equal((await fetch(`${site}%2e%2e%2fpackage.json`)).status, 404);
  });
}
