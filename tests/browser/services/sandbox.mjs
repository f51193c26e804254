// What the two stand-ins share: a server on loopback, and processes that are held to limits.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';

/**
 * A shared or busy machine is many times slower by the clock than a service is, so each limit on
 * the clock is this many times the real one, for the stand-ins and for the page alike.
 */
export const SLACK = Number(process.env.QUEENS_SLACK ?? 10);

/** @typedef {{status: number, body: unknown, type?: string}} Reply a string is sent as it is */

/**
 * @typedef {object} StandIn
 * @property {string} address
 * @property {{method?: string, url?: string, body: any}[]} requests all but the browser's preflights
 * @property {(Reply | 'hang' | 'drop')[]} troubles each takes the place of one request's reply
 * @property {number} slack
 * @property {number} largest the bytes of the longest reply, if it has a budget for them
 * @property {() => void} close
 */

/**
 * @param {string} headers those that CORS allows
 * @param {(url: URL, body: any, standIn: StandIn, signal: AbortSignal) => Promise<Reply>} answer
 * @returns {Promise<StandIn>}
 */
export async function serve(headers, answer) {
  const server = createServer(async (request, response) => {
    response.setHeader('Access-Control-Allow-Origin', '*').setHeader('Access-Control-Allow-Headers', headers);
    if (request.method === 'OPTIONS') return void response.end();
    const body = JSON.parse((await text(request)) || 'null');
    standIn.requests.push({ method: request.method, url: request.url, body });
    const gone = new AbortController();
    response.on('close', () => gone.abort());
    const reply = standIn.troubles.shift() ?? (await answer(new URL(request.url ?? '', standIn.address), body, standIn, gone.signal));
    if (reply === 'hang') return;
    if (reply === 'drop') return void response.writeHead(200, { 'Content-Length': 9 }).write('{', () => response.destroy());
    response.writeHead(reply.status, { 'Content-Type': reply.type ?? 'application/json' });
    response.end(typeof reply.body === 'string' ? reply.body : JSON.stringify(reply.body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  /** @type {StandIn} */
  const standIn = {
    address: `http://127.0.0.1:${port}/`,
    requests: [],
    troubles: [],
    slack: SLACK,
    largest: 0,
    close: () => server.close().closeAllConnections(),
  };
  return standIn;
}

/**
 * @template T
 * @param {(folder: string) => Promise<T>} work
 */
export async function inFolder(work) {
  const folder = await mkdtemp(path.join(tmpdir(), 'queens-stand-in-'));
  return work(folder).finally(() => rm(folder, { recursive: true, force: true, maxRetries: 3 }));
}

/**
 * Runs a command, and ends it with all that it started at the first limit that it passes.
 * @param {string[]} command
 * @param {{cwd: string, env?: NodeJS.ProcessEnv, input?: string, signal: AbortSignal,
 *   deadline: number, output: number, memory?: number, threads?: number}} limits
 */
export async function run([program, ...words], { cwd, env, input = '', signal, deadline, output, memory, threads }) {
  const child = spawn(program, words, { cwd, env });
  /** @type {'time' | 'output' | 'memory' | 'threads' | 'gone' | undefined} */
  let limit;
  const stop = (/** @type {typeof limit} */ why) => {
    limit ??= why;
    if (child.exitCode !== null || child.signalCode !== null) return;
    for (const { id } of family(Number(child.pid))) {
      try {
        process.kill(id, 'SIGKILL');
      } catch {
        // It has just ended.
      }
    }
  };
  const streams = [child.stdout, child.stderr].map((stream) => {
    const kept = { chunks: /** @type {Buffer[]} */ ([]), length: 0 };
    stream.on('data', (chunk) => {
      if (kept.length <= output) kept.chunks.push(chunk);
      if ((kept.length += chunk.length) > output) stop('output');
    });
    return kept;
  });
  child.stdin.on('error', () => {}).end(input);
  const watch = setInterval(() => {
    const members = family(Number(child.pid));
    const used = (/** @type {'memory' | 'threads'} */ what) => members.reduce((sum, it) => sum + it[what], 0);
    if (signal.aborted) stop('gone');
    else if (Date.now() > deadline) stop('time');
    else if (used('memory') > (memory ?? Infinity)) stop('memory');
    else if (used('threads') > (threads ?? Infinity)) stop('threads');
  }, 100);
  const [status, killedBy] = await once(child, 'close').finally(() => clearInterval(watch));
  const [stdout, stderr] = streams.map(({ chunks }) => Buffer.concat(chunks).subarray(0, output).toString());
  return { status, killedBy, limit, stdout, stderr };
}

/**
 * A process and its descendants, each with its threads and the bytes that it shares with no file.
 * @param {number} id
 * @returns {{id: number, memory: number, threads: number}[]}
 */
function family(id) {
  try {
    const status = readFileSync(`/proc/${id}/status`, 'utf8');
    const [kilobytes, threads] = [/RssAnon:\s*(\d+)/, /Threads:\s*(\d+)/].map((it) => Number(it.exec(status)?.[1] ?? 0));
    const children = readFileSync(`/proc/${id}/task/${id}/children`, 'utf8').match(/\d+/g) ?? [];
    return [{ id, memory: 1024 * kilobytes, threads }, ...children.map(Number).flatMap(family)];
  } catch {
    return [];
  }
}
