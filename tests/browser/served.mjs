// `cargo book serve` on the site as it was last built. It writes nothing, so any number may run at once.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { after } from 'node:test';
import { TARGET, secretOf } from './harness.mjs';

/**
 * Gives the `entrance` that the server prints, and the `site` and `secret` in it.
 * @param {{ port?: number | string, env?: Record<string, string> }} options
 */
export async function startServer({ port = 0, env = {} } = {}) {
  const program = path.join(TARGET, 'debug', 'queens-book');
  const server = spawn(program, ['serve', '--built', '--port', String(port)], {
    env: { ...process.env, CARGO_TARGET_DIR: TARGET, QUEENS_LANG: 'en', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'exit');
  /** @param {NodeJS.Signals} [signal] */
  const stop = async (signal) => {
    server.kill(signal);
    await ended;
  };
  for await (const line of createInterface(server.stdout)) {
    const [entrance, site, secret] = line.match(/(http:\S+)#secret=(\w+)/) ?? [];
    if (!entrance) continue;
    secretOf.set(site, secret);
    return { entrance, site, secret, stop };
  }
  throw new Error('the server ended');
}

/**
 * One server for a file of tests, started when it is first needed.
 * @param {Record<string, string>} [env] such as `{ JAVAC: 'absent' }`, to be without Java
 * @returns {() => Promise<string>} gives the site's address
 */
export function useServed(env) {
  /** @type {ReturnType<typeof startServer> | undefined} */
  let server;
  after(async () => (await server)?.stop());
  return async () => (await (server ??= startServer({ env }))).site;
}
