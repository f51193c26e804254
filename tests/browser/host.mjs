// A static host that keeps the site under a sub-path, and answers a miss as GitHub Pages does.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { SITE, servicesOf } from './harness.mjs';

const PREFIX = '/some/where/else/';

/** @type {Record<string, string>} */
const TYPES = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.wasm': 'application/wasm',
  '.woff2': 'font/woff2',
};

/**
 * @param {import('node:test').TestContext | null} t null for a host that lasts as long as the process
 * @param {{playground?: string, compilerExplorer?: string, slack?: number, extras?: null}} settings in place of the build's
 * @param {string} head what each page is to start with
 * @returns {Promise<string>} the site's address
 */
export async function host(t, settings = {}, head = '') {
  /** @param {string} name */
  async function read(name) {
    const body = await readFile(path.join(SITE, name));
    if (head && name.endsWith('.html')) return String(body).replace('<head>', `<head>${head}`);
    if (!name.endsWith('/data/settings.js') && name !== 'services.js') return body;
    return `${body}Object.assign(document.currentScript.value, ${JSON.stringify(settings)});`;
  }

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '', 'http://localhost');
    const name = pathname.replace(PREFIX, '').replace(/(^|\/)$/, '$1index.html');
    const body = pathname.startsWith(PREFIX) && (await read(name).catch(() => null));
    const type = body ? TYPES[path.extname(name)] ?? 'application/octet-stream' : 'text/html';
    response.writeHead(body ? 200 : 404, { 'Content-Type': type });
    response.end(body || (await read('404.html')));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  t?.after(() => server.close().closeAllConnections());
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  const site = `http://127.0.0.1:${port}${PREFIX}`;
  servicesOf.set(site, [settings.playground ?? [], settings.compilerExplorer ?? []].flat());
  return site;
}
