import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { UserError } from './terminal';

/** Browsers keep progress for each address, port included, so the default stays the same. */
export const DEFAULT_PORT = 5213;
const HOST = '127.0.0.1';

export function siteServer(site: string): Server {
  // In dev mode sirv reads the folder afresh and has browsers revalidate, so an upgrade shows at once.
  const files = sirv(site, { dev: true, etag: true });
  return createServer((request, response) => {
    // The site has no file worth resuming, a server may ignore ranges, and sirv throws on faulty ones.
    delete request.headers.range;
    files(request, response);
  });
}

/** Serves the built site on loopback and returns its address. */
export async function serve(port?: number): Promise<string> {
  const site = fileURLToPath(new URL('../dist/', import.meta.url));
  if (!existsSync(`${site}index.html`))
    throw new UserError('The game has not been built. Run "npm run build" first.');
  const server = siteServer(site);
  try {
    await once(server.listen(port ?? DEFAULT_PORT, HOST), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (port === undefined) return serve(0);
    const cause = code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${code})`;
    throw new UserError(`Port ${port} ${cause}. Choose another with --port.`);
  }
  return `http://${HOST}:${(server.address() as AddressInfo).port}/`;
}
