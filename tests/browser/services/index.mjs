// Stand-ins for the two outside services, on loopback. They really compile, hold programs to the
// services' limits, and keep a list of their requests. They need Linux, as the supervisors do.

import { after } from 'node:test';
import { explorer, realExplorer } from './explorer.mjs';
import { playground } from './playground.mjs';
import { SLACK } from './sandbox.mjs';

/** The address of a Compiler Explorer of one's own, to be asked in the stand-in's place. */
const REAL = process.env.QUEENS_EXPLORER;

async function start() {
  const [rust, others] = await Promise.all([playground(), REAL ? realExplorer(REAL) : explorer()]);
  return {
    playground: rust,
    explorer: others,
    /** For `host`. */
    settings: { playground: rust.address, compilerExplorer: others.address, slack: SLACK },
    /** How many programs have been sent since this was last asked. */
    takeCount: () => [rust, others].flatMap((it) => it.requests.splice(0)).filter((it) => it.method === 'POST').length,
  };
}

/** One pair for a file of tests. It returns the function that gives them, and starts them if need be. */
export function useServices() {
  /** @type {ReturnType<typeof start> | undefined} */
  let started;
  after(async () => {
    const services = await started;
    services?.playground.close();
    services?.explorer.close();
  });
  return () => (started ??= start());
}
